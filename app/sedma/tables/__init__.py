"""Tables: what one is, how a command changes it, and how it is kept and watched."""
