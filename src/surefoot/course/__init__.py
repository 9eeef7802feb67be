"""Courses, quizzes and wizards: media, answers, and the way to the end. Needs no decider."""
