Which way do you go down?: By the stairs
Which is NOT safe on an electrical fire?: Water
What does a fire need?: [Oxygen, Fuel]
Where do you aim an extinguisher?: At the base
Mark each statement:
  Smoke rises: True
  Fire doors may be wedged open: False
Which number calls the fire brigade in Taiwan?: 119
