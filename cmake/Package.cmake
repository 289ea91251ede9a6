# What `cmake --install` puts under the prefix, and the Debian package that CPack makes of it.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(data ${CMAKE_INSTALL_DATADIR}/kube-vitals)

install(TARGETS kube-vitals)
# kubectl finds its plugins by this name.
file(CREATE_LINK kube-vitals ${PROJECT_BINARY_DIR}/kubectl-vitals SYMBOLIC)
install(FILES ${PROJECT_BINARY_DIR}/kubectl-vitals TYPE BIN)
install(FILES config/kube-vitals.example.yaml config/kube-vitals.schema.json DESTINATION ${data})
install(DIRECTORY examples DESTINATION ${data})
install(DIRECTORY dashboards/alerts dashboards/grafana dashboards/prometheus dashboards/provisioning
        DESTINATION ${data}/dashboards PATTERN *.test.yaml EXCLUDE)
install(DIRECTORY docs/ TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
# It is linked in.
install(FILES /usr/share/doc/libarchive-dev/copyright TYPE DOC RENAME copyright.libarchive OPTIONAL)
install(FILES deploy/completion/kube-vitals.bash RENAME kube-vitals
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES deploy/completion/kube-vitals.zsh RENAME _kube-vitals
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES deploy/completion/kube-vitals.fish
        DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
install(FILES deploy/systemd/kube-vitals.service DESTINATION lib/systemd/system)
install(FILES deploy/systemd/kube-vitals.sysusers DESTINATION lib/sysusers.d RENAME kube-vitals.conf)

# In the package alone: dpkg keeps an edited config, where `cmake --install` would overwrite it.
install(FILES config/kube-vitals.example.yaml DESTINATION /etc/kube-vitals RENAME kube-vitals.yaml
        COMPONENT config EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL program config)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "kube-vitals maintainers")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "kube-vitals watches custom resources, judges their health, and serves metrics,
a health API and a status page. Alert rules and Grafana dashboards are included.")
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "systemd-standalone-sysusers | systemd-sysusers")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, tzdata")
file(GLOB CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/deploy/debian/*)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
