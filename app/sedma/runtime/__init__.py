"""What any server needs: settings, logs, metrics, tasks and processes."""
