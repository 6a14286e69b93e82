format: 1
id: mindspore
title: MindSpore
vars: {mindspore: "2.9.0"}
steps:
  - packages: [gcc]
  - pip: ["pip>=23"]
  # CANN's operator compiler imports the others. In one step, pip finds versions that suit MindSpore's NumPy.
  - pip: ["mindspore=={mindspore}", numpy, pyyaml, attrs, decorator, psutil, scipy, sympy, absl-py, cloudpickle, ml-dtypes, setuptools]
# Keeps its log at warnings.
env: {GLOG_v: "2"}
pins: {mindspore: "{mindspore}"}
verify:
  - {id: mindspore-check, title: MindSpore's own check and the chips that it sees, script: mindspore_check}
  - {id: chip, title: Test calculation on chip %1, script: mindspore_chip, per_chip: true}
