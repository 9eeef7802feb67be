"""The embedded decider's scores. They rank actions by how they were found; they are not calibrated."""

ACT = 0.5  # the least score that is acted on
SURE = 0.9  # a label, a row or a form leaves no doubt
LIKELY = 0.75
HUNCH = 0.55  # only for actions that change no data
GUESS = 0.3  # shown to a person, never acted on
WITNESSED = 0.9

MOST_DETOURS = 11  # harmless actions spent on finding the way for one clause
MOST_PAGES = 6
SIMILAR = 0.45  # cosine of two labels that are worth a harmless try
MOST_EMBEDDED = 60  # labels
COVERED = 0.6  # the share of a subject's words that a link must have to be followed
