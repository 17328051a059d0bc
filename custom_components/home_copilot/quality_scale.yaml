# Our own assessment. Home Assistant grades only built-in integrations, so the manifest claims no tier.
rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: exempt
    comment: The sidecar pushes its status over a WebSocket.
  brands:
    status: done
    comment: The images are in brand/, as a custom integration ships them.
  common-modules: done
  config-flow: done
  config-flow-test-coverage: done
  dependency-transparency:
    status: exempt
    comment: There are no requirements.
  docs-actions: done
  docs-conditions:
    status: exempt
    comment: It provides no conditions.
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers:
    status: exempt
    comment: It provides no triggers. News arrives through an event entity.
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure: done
  test-before-setup:
    status: exempt
    comment: >-
      The entry has to load while the sidecar is down, to queue changes and to pass spoken orders on. The
      connection is tested in the background, where a failure makes the entities unavailable, raises a repair
      notice or starts reauthentication.
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable: done
  integration-owner:
    status: todo
    comment: The source names no code owner. A published release names the owner of its repository.
  log-when-unavailable: done
  parallel-updates: done
  reauthentication-flow: done
  test-coverage:
    status: done
    comment: "`scripts/test integration --cov custom_components.home_copilot` gives each module's share."

  # Gold
  devices: done
  diagnostics: done
  discovery:
    status: done
    comment: The add-on announces itself through the Supervisor. A container is entered by hand.
  discovery-update-info:
    status: done
    comment: An add-on's host name never changes. The new token of a reinstalled one is taken over.
  docs-data-update: done
  docs-examples:
    status: done
    comment: The manual links to three blueprints, which are imported from this repository.
  docs-known-limitations: done
  docs-supported-devices:
    status: exempt
    comment: It connects to a service, and learns from the entities of any integration.
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: An entry has one device. The mood sensors of zones come and go without a reload.
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default:
    status: todo
    comment: >-
      The counts of events, graph nodes and vectors are of little use to most, but are enabled. They show that
      the first backfill works, and the two that keep growing are written about once an hour.
  entity-translations: done
  exception-translations:
    status: done
    comment: The sidecar's own explanation, in English, is a placeholder in the translated text.
  icon-translations: done
  reconfiguration-flow: done
  repair-issues: done
  stale-devices:
    status: exempt
    comment: The one device lasts as long as its entry.

  # Platinum
  async-dependency:
    status: done
    comment: The client is part of the integration, and uses aiohttp.
  inject-websession: done
  strict-typing: done
