from arcade.experimental import Shadertoy

toy = Shadertoy.create_from_file((800, 600), "glow.glsl")
