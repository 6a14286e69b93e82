# CANN, NNAL and the operators.
format: 1
rules:
  - id: cann-env-missing
    title: CANN is not on this shell's paths
    explanation: Its libraries or Python modules are not found. The toolkit is absent, its script was not sourced, or something replaced the paths afterwards.
    fix: Source the environment's activate file, or the toolkit's set_env.sh, in the shell that starts the job. Add to PYTHONPATH and LD_LIBRARY_PATH rather than overwriting them. If there is no set_env.sh, install the toolkit.
    signs:
      - "lib{hccl|hcomm|ascendcl|acl_*|msprofiler|ge_*|graph|graph_base|nnopbase|opapi|runtime|register|platform|error_manager|profapi|ascendalog|alog|ascend_*|aoe*|exe_graph|tiling_api|fmk_*}.so: {cannot open shared|无法打开共享}"
      - "No module named {'tbe'|'tbe.|'te'|'te.|'te_fusion|'acl'|'topi'|'hccl|'op_compile_tool|'auto_tune|'opc_tool}"
      - "{ASCEND_HOME_PATH|ASCEND_OPP_PATH|ASCEND_TOOLKIT_HOME|ASCEND_AICPU_PATH}{|'}{| environment variable} {is not set|not set|is not defined|is empty|is not found}"
      - "KeyError: 'ASCEND_{HOME_PATH|OPP_PATH|TOOLKIT_HOME}'"
      - "{ascend-toolkit|cann}/set_env.sh: {No such file|没有那个文件}"
      - "atc: {command not found|未找到命令}"
    hints:
      - "check that the cann package is installed"
      - "Please run 'source set_env.sh'"
      - "acl/acl{|_base|_rt}.h: No such file"

  - id: set-env-nounset
    title: set_env.sh was sourced under set -u
    explanation: CANN's and ATB's scripts read variables that may be unset, so a shell with set -u stops inside them.
    fix: Put set +u before the source command and set -u after it.
    explains: [cann-env-missing, nnal-missing]
    signs:
      - "{set_env.sh|setenv.bash}: {line *|行 *|第 * 行}: *: {unbound variable|未绑定的变量}"
      - "{set_env.sh|setenv.bash}:*: parameter not set"

  - id: nnal-missing
    title: NNAL's ATB library is not found
    explanation: NNAL is a package of its own, with its own script. vllm-ascend, MindSpeed and Paddle's plug-in need it.
    fix: Source the toolkit's set_env.sh, install the NNAL of the same release, then source nnal/atb/set_env.sh.
    priority: 55
    signs:
      - "lib{atb|atb_*|asdops|mki|lcal|tbe_adapter}.so: {cannot open shared|无法打开共享}"
      - "nnal/atb/set_env.sh: {No such file|没有那个文件}"
      - "ATB_HOME_PATH* {is not set|not set|not exist}"
    hints: ["check that the nnal package is installed"]

  - id: cann-version-mismatch
    title: Parts of different CANN releases are mixed
    explanation: A CANN or ATB library loads but lacks something that its caller expects. The framework, toolkit and NNAL come from different releases, or two installations are on the path.
    fix: Install the toolkit, operators and NNAL of the one release that the framework was built for, on a driver listed for it. Take other installations off the paths, and use the ATB C++ ABI variant that matches the framework.
    repair: reinstall
    explains: [nnal-missing]
    signs:
      - "undefined symbol: _Z{N|NK|TVN|TIN}{3atb|3Mki|2ge|4gert|2fe|2op|6AsdOps|4domi|4hccl|3cce|3acl|12ErrorManager|13error_message|12platform_asc|16platform_ascendc|9atb_speed}"
      - "undefined symbol: {acl|Hccl|Hcom|Atb|atb::|ge::|Msprof|Nnopbase|halGet|halMem|drvGet|rtGet|rtSet|rtStream|rtKernel}"
      - "/lib{atb|asdops|mki|tbe_adapter|ascendcl|hccl|runtime|opapi|nnopbase|graph|register|ge_*|acl_*|op_*}.so: undefined symbol"
      - "aclnn... not in libopapi.so"
      - "CANN version ... {does not match|is not supported|is too low|is not compatible}"
    hints:
      - "{ascend-toolkit|/nnal/|/cann}... undefined symbol"
      # torch_npu says the same as a warning where it has a way round.
      - "{RuntimeError|what()}: Failed to find function acl"
      - "error: 'acl*' {was not declared|has not been declared|does not name a type}"

  - id: ops-missing-or-wrong-chip
    title: The operators are missing or are for another chip
    explanation: Imports work without the operator binaries, but the first calculation fails.
    fix: Install the ops package (called kernels before CANN 8.5), image or wheel that is made for this chip and this CANN release.
    repair: reinstall
    signs:
      - "does not {has|have} any binary"
      - "Parse dynamic kernel config fail"
      - "AclOpKernelInit failed"
      - "Cannot parse json for config file"
      - "binary_info_config.json... {not exist|failed|No such file}"
      - "socversion * of bin package does not match"
      - "does not match the current device soc"
      - "does not match the chip of this host"
      - "Current device type: ... does not match the installed version's device type"
      - "{opp_kernel|opp kernel|kernels package|ops package} {is not installed|not installed|not found}"
    hints:
      - "{error code is|error code is :|errno:|errno[} {561003|561000|561103|561112}"
      - "{Invalid soc version|Invalid soc_version}"
      - "{binary bin|kernel binary} not found"
      - "Cannot find {binary|bin} {for|of} op"

  - id: bf16-unsupported
    title: bfloat16 is not available here
    explanation: The original 910 and the 310P have no bfloat16, and the model or a setting asks for it. On later chips, only single operators lack it.
    fix: "On those chips, use float16: set fp16: true or --dtype float16, and torch_dtype in the model's config.json. Weights stored as bfloat16 may have to be converted on the CPU first. On a later chip, give that one operator float32."
    ignores_warnings: true
    signs:
      - "not implemented for DT_BFLOAT16"

  - id: cxx-headers-missing
    title: The compiler does not find the C++ standard headers
    explanation: CANN compiles some operators on first use, with a compiler that borrows the system's headers. They are absent, or in a folder that it does not search.
    fix: Install g++ with its libstdc++ headers. If they are there, add the folders that g++ -E -x c++ -v /dev/null lists to CPLUS_INCLUDE_PATH.
    priority: 55
    signs:
      - "fatal error: '{cstdint|cstddef|cstdio|cstdlib|cstring|cmath|climits|cassert|type_traits|utility|limits|tuple|string|vector|memory|algorithm|functional|iostream|bits/c++config.h}' file not found"
      - "fatal error: {cstdint|cstddef|cstdio|cstdlib|cstring|cmath|type_traits|iostream|bits/c++config.h}: {No such file|没有那个文件}"

  - id: python-deps-missing
    title: CANN lacks an ordinary Python package
    explanation: CANN's operator compiler imports packages that nothing installs for it. The error often sits under code 500001, whose advice about set_env.sh misleads.
    fix: In the job's own Python, run pip install decorator attrs sympy scipy psutil pyyaml absl-py cloudpickle ml-dtypes tornado, and install numpy if it is missing.
    repair: reinstall
    ignores_warnings: true
    priority: 55
    signs:
      - "No module named {'decorator'|'attr'|'attrs'|'sympy'|'scipy'|'psutil'|'yaml'|'absl|'cloudpickle'|'ml_dtypes'|'tornado'|'synr'|'cffi'|'pathlib2'}"
    hints:
      - "No module named {'numpy'|'google'|'google.protobuf'|'requests'|'pkg_resources'|'setuptools'}"
      - "Failed to import Python module * No module named"

  - id: numpy-2
    title: NumPy is too new for this CANN
    explanation: Older CANN releases, and packages built beside them, use names and an interface that NumPy 2 removed.
    fix: Run pip install numpy==1.26.4, and keep that pin in every later install.
    repair: reinstall
    priority: 60
    signs:
      - "was removed in the NumPy 2.0 release"
      - "compiled using NumPy 1.x cannot be run in"
      - "numpy.dtype size changed... Expected 96"
      - "module 'numpy' has no attribute {'float_'|'complex_'|'string_'|'unicode_'|'Inf'|'NaN'}"
      - "_ARRAY_API not found"
    hints: ["numpy.core.multiarray failed to import"]
