"""Why an action was chosen. It comes back with the move, and is all that a chooser keeps between steps."""

PREPARE = "prepare"  # only makes the real one possible
OPERATE = "operate"  # the control that bears the goal's verb
TURN = "page"  # to more of the same list
SCROLL = "scroll"
EXPLORE = "explore"  # changes no data
ARRIVE = "arrive"  # the control that names the place asked for
APPROACH = "approach"  # the link that is most about it
ENTER = "enter"  # opens the record, or its editor
SEARCH = "search"
PICK = "pick"  # marks the record for an action elsewhere on the screen
FILL = "fill"
COMMIT = "commit"
CONFIRM = "confirm"
SIGN_IN = "sign_in"
WAITING = "wait"
# In a course.
PLAY, VISIT, DISMISS, FORWARD, END, ANSWER, CHECK = (
    "play",
    "visit",
    "dismiss",
    "forward",
    "end",
    "answer",
    "check",
)
READ = "read"  # points at a text that is to be typed elsewhere
# A chat model types a text of its own. What it computes from the screen or the date is another next time.
WRITE, COMPUTE = "write", "compute"

# These change no data: the first only look for the way, and the others follow it.
WANDERING = frozenset({EXPLORE, SCROLL, TURN})
LOOKING = WANDERING | {ARRIVE, APPROACH, ENTER, SEARCH, WAITING, PREPARE}
# What a screen says after one of these is its content, however much it reads like a refusal.
READING = frozenset({EXPLORE, PLAY, VISIT, DISMISS, FORWARD, ANSWER, CHECK})
