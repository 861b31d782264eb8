"""The live socket: who listens to which match, and what they are sent."""
