"""The Energy dashboard's sums, hour by hour in plain Python. It imports nothing of ours."""

from collections import Counter


def hour_of_the_dashboard(imported, exported, solar, charge, discharge):
    use = imported + solar + discharge - exported - charge
    wanted = max(use, 0)
    spare = max(0, min(charge, imported - wanted))
    charge, imported = charge - spare, imported - spare
    stored = min(solar, charge)
    charge, solar = charge - stored, solar - stored
    sold = min(solar, exported)
    exported, solar = exported - sold, solar - sold
    discharge -= min(discharge, exported)
    imported -= min(imported, charge)
    used_solar = min(wanted, solar)
    used_battery = min(discharge, wanted - used_solar)
    used_grid = min(wanted - used_solar - used_battery, imported)
    return {"use": use, "used_solar": used_solar, "used_battery": used_battery, "used_grid": used_grid}


def flows_of(hours):
    """Each hour has its `import`, `export`, `solar`, `charge`, `discharge` and listed `devices`."""
    sums = Counter()
    for hour in hours:
        meters = {name: hour.get(name, 0) for name in ("import", "export", "solar", "charge", "discharge")}
        found = hour_of_the_dashboard(*meters.values())
        sums.update({**meters, **found, "untracked": found["use"] - hour.get("devices", 0)})
    return {name: max(amount, 0) for name, amount in sums.items()}
