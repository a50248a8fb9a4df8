# From the checkout: conda env create -f environment.yml, and then: conda activate strands-course
name: strands-course
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.14 # on macOS, watchdog has no wheel for 3.14
  - pip
  # The SDK is not on conda-forge. pip installs it with the course, and so resolves all their packages together.
  - pip:
      - .
