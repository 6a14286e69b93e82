format: 1
id: torch
title: torch and torch_npu
vars:
  # On x86_64 torch_npu requires the CPU build by name. Elsewhere pip prefers it, since +cpu sorts higher.
  - {torch_build: ""}
  - {torch_build: "+cpu", when: {arch: x86_64}}
steps:
  - pip: ["pip>=23"]
  # pip asks every index about every package, so torch's is named for its own wheels alone.
  - pip: {install: &wheels ["torch=={torch}{torch_build}", "torchvision=={torchvision}{torch_build}"], extra_index: "{mirror.torch}", no_deps: true}
  - pip: *wheels
  - pip: ["torch-npu=={torch_npu}"]
  # CANN's operator compiler imports these in the job's own Python.
  - pip: [numpy, pyyaml, attrs, decorator, psutil, scipy, sympy, absl-py, cloudpickle, ml-dtypes, setuptools]
pins: {torch: "{torch}", torch-npu: "{torch_npu}"}
verify:
  - {id: torch-pair, title: Chips visible to torch and torch_npu, script: torch_pair}
  - {id: chip, title: Test calculation on chip %1, script: torch_chip, per_chip: true}
  - {id: all-reduce, title: All-reduce across the chosen chips, script: torch_all_reduce, least_chips: 2}
