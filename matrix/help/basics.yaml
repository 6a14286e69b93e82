format: 1
sections:
  - title: Getting started
    topics:
      - id: layers
        question: What are HDK, CANN, NNAL and torch_npu?
        answer: HDK is the driver and firmware, and always lives on the host. CANN is the toolkit and operators that run calculations, as CUDA does for NVIDIA cards. NNAL adds acceleration libraries to CANN. torch_npu connects PyTorch to CANN. Each works only with certain versions of the one below it.
      - id: methods
        question: Should I install manually, use an image or build one?
        answer: A manual install puts CANN and a Python environment on the host. A prebuilt image is the quickest, and needs only the driver and Docker on the host. A local build takes longest but lets you choose what goes into the image.
      - id: compatibility
        question: Which versions of the driver, CANN and torch_npu go together?
        answer: Review shows whether the chosen versions are made for each other, compatible or not tested together, and refuses versions that are known not to work. torch and torch_npu must share their base version. Huawei publishes the compatibility tables.
        links: [https://www.hiascend.com/hardware/compatibility, https://gitcode.com/Ascend/pytorch]
      - id: cann-script
        question: Where is CANN's set_env.sh?
        answer: From CANN 8.5 it is in the cann folder of the install root, and before that in ascend-toolkit. The root is /usr/local/Ascend for root and ~/Ascend for other users. An environment's activate file sources the right one. Of NNAL's two libraries, activate ATB or SiP, never both.
      - id: debug-log
        question: How do I get a detailed debug log?
        answer: Set this variable before starting the job, and read the files under ~/ascend/log. It slows the job, so unset it afterwards. Verify can repeat its checks with the same setting.
        command: export ASCEND_GLOBAL_LOG_LEVEL=1
      - id: general-errors
        question: What do errors 500001, 507033 and ERR99999 mean?
        answer: Alone, very little; each has several causes, as do failures to load the torch_npu backend or to infer the device type. Give the doctor the whole output, since the deciding line is usually nearby.
      - id: harmless-warnings
        question: Which warnings can I ignore?
        answer: Notes that a CANN folder has another owner, that CUDA calls are redirected to the NPU, or that vllm._C or Triton is missing do no harm. pip's list of dependency conflicts after installing vllm-ascend is expected too, but run Verify afterwards, since torch or numpy may have been replaced.

  - title: Chips and containers
    topics:
      - id: visible-chips
        question: How do I choose which cards a job uses?
        answer: ASCEND_RT_VISIBLE_DEVICES is the counterpart of CUDA_VISIBLE_DEVICES. Without it a job may take every chip. An environment's activate file sets it to the chosen chips; narrow it for a single job.
        command: export ASCEND_RT_VISIBLE_DEVICES=0,1,2,3
      - id: container-numbers
        question: Why do the chips have other numbers in a container?
        answer: A container that is given some of the chips counts them from 0, so the host's davinci6 may be its device 0. The handover sheet lists both numbers.
      - id: privileged
        question: Does a container need privileged mode?
        answer: Usually a list of devices is enough. Only root's container can be privileged. It then sees every chip and has control of the host. In another user's privileged container, the first job would claim every chip.
      - id: shared-memory
        question: How much shared memory does a container need?
        answer: Docker's default of 64 MB ends data-loading workers with a bus error. Give it 16 GB or more, or share the host's. If the container cannot be changed, run without workers as a stopgap.
        command: --num-workers 0
      - id: offline
        question: The server cannot reach the internet. What can I do?
        answer: Choose mirrors or a proxy in Options, lend this computer's connection on the Review page, or make an offline kit from the File menu. A proxy address must be one that the server itself can reach.
