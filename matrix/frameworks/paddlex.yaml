format: 1
id: paddlex
title: PaddleX
summary: Ready-made OCR, detection and other vision pipelines on PaddlePaddle.
homepage: https://github.com/PaddlePaddle/PaddleX
aliases: [paddle, paddlepaddle]
purpose: vision
order: 7
devices: [A2]
recommended: image
untested_methods:
  manual: Upstream documents Paddle on the NPU only inside its own image.
variant_title: Paddle build
releases:
  - id: "3.7.2"
    summary: PaddleX 3.7.2 on Paddle 3.2.0 and CANN 8.0.
    source: PaddlePaddle/PaddleX@3c1bcdcf; PaddlePaddle/PaddleOCR@08bc6016
    date: 2026-12-25
    tried: The pinned versions resolve against the real package index for both architectures. It was installed with real packages on x86_64, where the test job trained and predicted on the CPU. The NPU plug-in and the nightly builds could not be fetched. OCR, which downloads its models, has not been run.
    needs: {runtime: paddle, cann: "8.0.0", python: ["3.10", "3.11", "3.9"]}
    steps:
      - {packages: [libgl1, "libglib2.0-0|libglib2.0-0t64"], when: {os: apt}}
      - {packages: [mesa-libGL, glib2], when: {os: rpm}}
      - pip: [paddlex==3.7.2]
      # CANN 8.0 cannot use later versions of these two, which other packages bring in.
      - {pip: [numpy==1.26.4, opencv-python==3.4.18.65], last: true}
    pins: {paddlex: "3.7.2", numpy: "1.26.4", opencv-python: "3.4.18.65"}
    # PaddleX prefers Hugging Face, and does not read HF_ENDPOINT.
    env: [{PADDLE_PDX_MODEL_SOURCE: bos, when: {mirrors: china}}]
    variants:
      stable:
        title: Stable
        summary: Paddle 3.2.0 and its plug-in, as PaddleOCR's own NPU image pairs them.
      nightly:
        title: Nightly
        summary: The nightly pair of 2025-05-27 that PaddleOCR's guide names.
        untested: Whether Paddle still hosts this nightly build is not confirmed.
        vars: {paddle: "3.0.0.dev20250527", paddle_channel: nightly}
    extras:
      - id: ocr
        title: OCR
        summary: What the OCR pipelines need.
        default: true
        steps: [{pip: ["paddlex[ocr]==3.7.2"]}]
        handover:
          - text: "Read the text in a picture. The first run downloads the pipeline's models:"
            command: paddlex --pipeline OCR --input "{workspace}/examples/picture.pbm" --device npu:0
      - {id: base, title: All pipelines, summary: What every pipeline needs., steps: [{pip: ["paddlex[base]==3.7.2"]}]}
      - {id: serving, title: Serving, summary: Serves a pipeline over HTTP., steps: [{pip: ["paddlex[serving]==3.7.2"]}]}
    images:
      - names: {baidu: "{mirror.baidu}/device/paddle-npu:cann800-ubuntu20-npu-910b-base-{arch}-gcc84"}
        cann: "8.0.0"
        base: true
    verify:
      - {id: paddlex, title: Import of PaddleX, imports: [paddlex]}
      - {id: cann-python, title: Import of CANN's Python packages, imports: [numpy, yaml, attr, decorator, psutil, scipy, sympy, absl, cloudpickle, ml_dtypes]}
      # The extras bring opencv-contrib-python, which writes the same cv2 folder.
      - {id: opencv, title: OpenCV (cv2) build for CANN, run: [python, -c, "import cv2; print('OpenCV', cv2.__version__)"], expect: OpenCV 3.4.18}
    job:
      title: Training a tiny model with Paddle and predicting with PaddleX
      files: [jobs/paddlex_job.py, jobs/job_support.py]
    examples: [jobs/picture.pbm]
    notes:
      - Paddle's guides name driver 23.0.3, without saying whether it is a limit. A newer driver is never downgraded.
      - Paddle's guides start its image in privileged mode. Here it gets only the chosen chips, which has not been tried on a real card.
      - Paddle's image holds CANN but no Paddle, which is installed into it.
    unsupported:
      - Any chip other than the 910B.
    handover:
      - text: "Test your chips with Paddle:"
        command: python -c 'import paddle; paddle.utils.run_check()'
