"""From a brief to a call spec, and from that to an agent's instructions. All pure."""
