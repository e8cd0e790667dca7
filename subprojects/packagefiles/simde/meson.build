# In place of SIMDe's own, which asks for a C++ compiler and installs its headers.
project('simde', version: '0.8.2', license: 'MIT')

simde_dep = declare_dependency(include_directories: include_directories('.'))
