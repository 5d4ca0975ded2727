format: jb-book
root: chapters/index
parts:
  - caption: I. The idea
    numbered: 1
    chapters:
      - file: chapters/likelihood
      - file: chapters/one-parameter
  - caption: II. The lab
    numbered: 1
    chapters:
      - file: chapters/from-data
      - file: chapters/adding-a-curve
      - file: chapters/gamma-model
      - file: chapters/curvature
      - file: chapters/profile
  - caption: III. Beyond the lab
    numbered: 1
    chapters:
      - file: chapters/optimisers
      - file: chapters/coverage
      - file: chapters/comparing
      - file: chapters/own-data
  - caption: Appendices
    chapters:
      - file: chapters/setup
      - file: chapters/r-to-python
      - file: chapters/reference-card
      - file: chapters/glossary
      - file: chapters/credits
      - file: chapters/source-map
