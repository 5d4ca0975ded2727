"""Run `pytest` to check the work in this folder."""

from mlelab.student.pytests import cases

test_exercise = cases("beyond", __file__)
