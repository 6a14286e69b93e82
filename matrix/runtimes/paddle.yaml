format: 1
id: paddle
title: Paddle and its NPU plug-in
needs: {nnal: true}
vars: {paddle: "3.2.0", paddle_channel: stable}
# pyarrow 26 needs NumPy 2 without declaring it.
constraints: ["numpy<2", "pyarrow<26"]
steps:
  - {packages: [libgomp1], when: {os: apt}}
  - {packages: [libgomp], when: {os: rpm}}
  - pip: ["pip>=23"]
  - pip: [numpy==1.26.4, pyyaml, attrs, decorator, psutil, scipy, sympy, absl-py, cloudpickle, ml-dtypes, setuptools]
  # The CPU build comes first; the plug-in must be of the same build.
  - pip: {install: ["paddlepaddle=={paddle}"], extra_index: "{mirror.paddle}/{paddle_channel}/cpu/"}
  - pip: {install: ["paddle-custom-npu=={paddle}"], extra_index: "{mirror.paddle}/{paddle_channel}/npu/"}
env:
  # Loaded late, libgomp finds no thread-local storage left. The bare name works on every distribution.
  - {LD_PRELOAD: libgomp.so.1, when: {arch: aarch64}}
  - {FLAGS_npu_storage_format: "0", FLAGS_use_stride_kernel: "0", FLAGS_npu_jit_compile: "0"}
  - {FLAGS_allocator_strategy: auto_growth, PADDLE_XCCL_BACKEND: npu}
pins: {paddlepaddle: "{paddle}", paddle-custom-npu: "{paddle}"}
verify:
  - {id: paddle-check, title: Paddle's own check on the chosen chips, script: paddle_check}
  - {id: chip, title: Test calculation on chip %1, script: paddle_chip, per_chip: true}
