"""Every change to a campaign. An action in any module here is registered with the gate."""
