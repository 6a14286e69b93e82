# Chip families. `pci` is the device id under vendor 19e5; `chip_names` matches npu-smi's Name column.
# A virtual chip's name is that of its chip and then its template, as in 310Pvir01 or 910B4vir05_1c_8g.
# An alias that two families share is ambiguous, and is refused in a profile.
# `systems` are those that Huawei's ascend-deployer 26.0.0 accepts for the card (compatibility_config.py), without service packs.
format: 1
devices:
  - id: A2
    title: Atlas A2 (Ascend 910B)
    aliases: [Atlas A2, Atlas 800T A2, Atlas 800I A2, Atlas 900 A2, 800T A2, 800I A2, 910B]
    pci: d802
    chip_names: '(Ascend)?910B[0-9].*|.*A2G3.*'
    vars: {short_name: a2, ops_token: 910b, image_token: 910b, hdk_prefix: Ascend-hdk-910b-npu, kernels_prefix: Ascend-cann-kernels-910b}
    ops_names: [Ascend-cann-910b-ops, ascend910b]
    systems:
      aarch64: [bclinux-21.10, bclinux-21.10u4, centos-7, ctyunos-22.06, ctyunos-23.01, culinux-3.0, euleros-2.0,
                kylin-v10, kylin-v11, openeuler-22.03, openeuler-24.03, ubuntu-22.04, ubuntu-24.04, uos-20]
      x86_64: [centos-7, euleros-2.0, openeuler-22.03, ubuntu-22.04]
  - id: A3
    title: Atlas A3 (Ascend 910C)
    aliases: [Atlas A3, Atlas 800T A3, Atlas 800I A3, Atlas 900 A3, 800T A3, 800I A3, 910C, 910_93]
    pci: d803
    chip_names: 'Ascend910(_93[0-9]*)?(vir[0-9].*)?'
    chips: 16
    vars: {short_name: a3, ops_token: A3, image_token: a3, hdk_prefix: Atlas-A3-hdk-npu, kernels_prefix: Atlas-A3-cann-kernels,
           container_least_chips: "2"} # vllm-project/vllm-ascend@182b75ea84, quick_start.md
    ops_names: [Ascend-cann-A3-ops, ascend910_93]
    systems:
      aarch64: [bclinux-21.10, bclinux-21.10u4, ctyunos-22.06, ctyunos-23.01, culinux-3.0, debian-10, kylin-v10,
                kylin-v11, mtos-22.03, openeuler-22.03, openeuler-24.03, ubuntu-22.04, velinux-1.3, vesselos-1.0,
                vesselos-2.0]
  - id: 310P
    title: Atlas 300I (Ascend 310P)
    aliases: [Atlas 300I Duo, Atlas 300I Pro, Atlas 300V Pro]
    pci: d500
    chip_names: '(Ascend)?310P[0-9]*(vir[0-9].*)?'
    chips: 1
    vars: {short_name: 310p, ops_token: 310p, image_token: 310p, hdk_prefix: Ascend-hdk-310p-npu, kernels_prefix: Ascend-cann-kernels-310p,
           hccl_least_chips_on_card: "2"} # Of these cards, HCCL's user guide names only the 300I Duo. Unconfirmed.
    ops_names: [Ascend-cann-310p-ops, ascend310p]
    systems:
      aarch64: [bclinux-21.10, bclinux-21.10u4, centos-7, ctyunos-22.06, ctyunos-23.01, euleros-2.0, kylin-v10,
                kylin-v11, openeuler-20.03, openeuler-22.03, openeuler-24.03, ubuntu-20.04, ubuntu-22.04]
      x86_64: [centos-7, euleros-2.0, kylin-v10, openeuler-20.03, openeuler-22.03, ubuntu-20.04, ubuntu-22.04]
  - id: 910A
    title: Ascend 910 (the original model)
    aliases: ["910", 910B]
    pci: d801
    chip_names: '910(A|B|Pro[AB]|PremiumA)?(vir[0-9].*)?'
    vars: {short_name: "910", ops_token: "910", image_token: "910", hdk_prefix: Ascend-hdk-910-npu, kernels_prefix: Ascend-cann-kernels-910}
    ops_names: [Ascend-cann-910-ops, ascend910]
    systems:
      aarch64: [centos-7, euleros-2.0, kylin-v10, openeuler-20.03, openeuler-22.03, ubuntu-18.04, ubuntu-20.04, uos-20]
      x86_64: [centos-7, euleros-2.0, kylin-v10, openeuler-20.03, openeuler-22.03, ubuntu-18.04, ubuntu-20.04]
  - id: A5
    title: Ascend 950
    aliases: ["950"]
    pci: d806
    chip_names: '(Ascend)?950.*'
    vars: {short_name: a5, ops_token: "950", image_token: "950"}
    ops_names: [Ascend-cann-950-ops, ascend950]
    no_driver: The names of the Ascend 950's driver packages are not confirmed, so its driver and firmware cannot be installed. Install them as Huawei's guide says, and then plan against that host.
    untested: No pairing of driver, CANN and torch_npu is confirmed for the Ascend 950. The 950DT needs CANN 9.1.0 or later.
    least_cann: "9.0.0"
    # The tags of Ascend/pytorch name the chip from 26.0.0 on, in torch_npu/csrc/core/npu/NpuVariables.cpp.
    least_torch_npu: ["2.7.1.post4", "2.8.0.post4", "2.9.0.post2", "2.10.0"]
    systems:
      aarch64: [openeuler-22.03]
      x86_64: [openeuler-22.03]
  - id: "310"
    title: Ascend 310
    pci: d100
    chip_names: '(Ascend)?310'
    unsupported: None of these frameworks runs on the Ascend 310.
  - id: 310B
    title: Ascend 310B
    chip_names: '(Ascend)?310B[0-9]*'
    unsupported: The Ascend 310B is an edge product, for which these frameworks have no install steps.
