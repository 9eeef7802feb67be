packages: [swiper@14.5.0]
cases:
  a slide that comes by itself: {steps: [click "Book Paris"], state: {booked: Paris}}
  a slide that must be turned to: {scene: still, steps: [click "Book Paris"], state: {booked: Paris}}
  its moving is no effect of a dead button: {steps: [click "Subscribe"], passes: false}
  nor after it has turned for a while: {steps: [wait 2 seconds, wait 2 seconds, click "Subscribe"], passes: false}
