"""The Battle Room’s actions. One in any module here is registered with the gate."""
