"""Reading a sheet that someone typed. ``pasted.read`` names the steps, and ``words`` holds both languages."""
