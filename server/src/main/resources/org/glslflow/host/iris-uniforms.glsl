// The camera's position in the world.
uniform vec3 cameraPosition;
// The camera's position in the frame before.
uniform vec3 previousCameraPosition;
// The fractional part of the camera's position, which keeps its precision far from the origin.
uniform vec3 cameraPositionFract, previousCameraPositionFract;
// The whole part of the camera's position.
uniform ivec3 cameraPositionInt, previousCameraPositionInt;
// The position of the player's head in the world.
uniform vec3 eyePosition;
// The camera's position less that of the player's head.
uniform vec3 relativeEyePosition;
// The direction in which the player looks.
uniform vec3 playerLookVector;
// The direction in which the player's body faces.
uniform vec3 playerBodyVector;
// The camera's height in the world.
uniform float eyeAltitude;
// The block light and the sky light at the player, from 0 to 240.
uniform ivec2 eyeBrightness;
// `eyeBrightness`, smoothed over time.
uniform ivec2 eyeBrightnessSmooth;
// The depth at the middle of the screen, smoothed over time.
uniform float centerDepthSmooth;
// What the camera is in: 0 for air, 1 for water, 2 for lava and 3 for powder snow.
uniform int isEyeInWater;
// Whether the view is in the first person.
uniform bool firstPersonCamera;
// Whether the player is a spectator.
uniform bool isSpectator;
// Whether the interface is hidden.
uniform bool hideGUI;
// Whether the player is in this state.
uniform bool is_burning, is_hurt, is_invisible, is_on_ground, is_sneaking, is_sprinting;
// The strength of the blindness effect, from 0.0 to 1.0.
uniform float blindness;
// The strength of the darkness effect, from 0.0 to 1.0.
uniform float darknessFactor;
// How much the darkness effect dims the light.
uniform float darknessLightFactor;
// The strength of night vision, from 0.0 to 1.0.
uniform float nightVision;
// The player's mood, which rises in dark caves, from 0.0 to 1.0.
uniform float playerMood;
// The player's share of its maximum.
uniform float currentPlayerHealth, currentPlayerHunger, currentPlayerAir, currentPlayerArmor;
// The most that the player can have.
uniform float maxPlayerHealth, maxPlayerHunger, maxPlayerAir, maxPlayerArmor;
// The brightness setting, from 0.0 to 1.0.
uniform float screenBrightness;
// The size of the picture in pixels.
uniform float viewWidth, viewHeight;
// The picture's width divided by its height.
uniform float aspectRatio;
// The distance of the near plane.
uniform float near;
// The render distance in blocks.
uniform float far;
// The number of this frame, which starts again at 720720.
uniform int frameCounter;
// Seconds that the last frame took.
uniform float frameTime;
// Seconds since the pack was loaded, which start again at 3600.
uniform float frameTimeCounter;
// The time of day in ticks, from 0 to 23999.
uniform int worldTime;
// The number of the day in the world.
uniform int worldDay;
// The moon's phase, from 0 to 7.
uniform int moonPhase;
// How far the sun has gone round, from 0.0 at sunrise to 1.0.
uniform float sunAngle;
// The same for whichever of the sun and the moon casts shadows, from 0.0 to 0.5.
uniform float shadowAngle;
// Its position in view space, 100 units away.
uniform vec3 sunPosition, moonPosition;
// The position in view space of whichever of the sun and the moon casts shadows.
uniform vec3 shadowLightPosition;
// Straight up in view space, 100 units long.
uniform vec3 upPosition;
// How hard it rains, from 0.0 to 1.0.
uniform float rainStrength;
// `rainStrength`, smoothed over time.
uniform float wetness;
// The strength of a thunderstorm, from 0.0 to 1.0.
uniform float thunderStrength;
// Where lightning strikes, relative to the camera; `w` is 1.0 while it does.
uniform vec4 lightningBoltPosition;
// The biome at the player, its category, or what falls in it.
uniform int biome, biome_category, biome_precipitation;
// That of the biome at the player.
uniform float temperature, rainfall;
// The color of the upper sky.
uniform vec3 skyColor;
// The color of the fog and the horizon.
uniform vec3 fogColor;
// Where linear fog starts or ends.
uniform float fogStart, fogEnd;
// The density of exponential fog.
uniform float fogDensity;
// OpenGL's constant for the kind of fog.
uniform int fogMode;
// 0 for a sphere of fog, and 1 for a cylinder.
uniform int fogShape;
// The height of the game's clouds.
uniform float cloudHeight;
// The least light in this dimension.
uniform float ambientLight;
// The lowest height in this dimension.
uniform int bedrockLevel;
// The height of this dimension, or of the part that portals reach.
uniform int heightLimit, logicalHeightLimit;
// Whether this dimension has one.
uniform bool hasCeiling, hasSkylight;
// The id, from `entity.properties`, of the entity being drawn.
uniform int entityId;
// The id, from `block.properties`, of the block entity being drawn.
uniform int blockEntityId;
// The id, from `item.properties`, of the item being drawn.
uniform int currentRenderedItemId;
// The id of the item in the main hand, or in the other.
uniform int heldItemId, heldItemId2;
// The light of the item in the main hand, or in the other, from 0 to 15.
uniform int heldBlockLightValue, heldBlockLightValue2;
// The tint of the entity being drawn, and in `a` its strength.
uniform vec4 entityColor;
// OpenGL's constants for the blend factors in use.
uniform ivec4 blendFunc;
// The size of the texture atlas in pixels, while it is bound.
uniform ivec2 atlasSize;
// The alpha below which fragments are to be discarded.
uniform float alphaTestRef;
// What is being drawn: one of the `MC_RENDER_STAGE_` macros.
uniform int renderStage;
// From the player's space to view space.
uniform mat4 gbufferModelView;
// From view space to the player's.
uniform mat4 gbufferModelViewInverse;
// From view space to clip space.
uniform mat4 gbufferProjection;
// From clip space to view space.
uniform mat4 gbufferProjectionInverse;
// That matrix as it was in the frame before.
uniform mat4 gbufferPreviousModelView, gbufferPreviousProjection;
// From the player's space to the shadow's view space.
uniform mat4 shadowModelView;
// From the shadow's view space to the player's.
uniform mat4 shadowModelViewInverse;
// From the shadow's view space to its clip space.
uniform mat4 shadowProjection;
// From the shadow's clip space to its view space.
uniform mat4 shadowProjectionInverse;
// The projection of Distant Horizons' terrain, its inverse, or that of the frame before.
uniform mat4 dhProjection, dhProjectionInverse, dhPreviousProjection;
// The distance of that plane for Distant Horizons' terrain.
uniform float dhNearPlane, dhFarPlane;
// Distant Horizons' render distance in blocks.
uniform int dhRenderDistance;
// The texture of what is being drawn.
uniform sampler2D gtexture;
// The game's light map.
uniform sampler2D lightmap;
// The resource pack's map of this kind for what is being drawn.
uniform sampler2D normals, specular;
// A texture of noise.
uniform sampler2D noisetex;
// The depth of everything.
uniform sampler2D depthtex0;
// The depth without what is translucent.
uniform sampler2D depthtex1;
// The depth without what is translucent and without the hand.
uniform sampler2D depthtex2;
// The depth of Distant Horizons' terrain, with or without what is translucent.
uniform sampler2D dhDepthTex0, dhDepthTex1;
// The shadow map's depth of everything.
uniform sampler2D shadowtex0;
// The shadow map's depth without what is translucent.
uniform sampler2D shadowtex1;
// A color buffer of the shadow pass.
uniform sampler2D shadowcolor0, shadowcolor1;
// A color buffer that the programs share.
uniform sampler2D colortex0, colortex1, colortex2, colortex3, colortex4, colortex5, colortex6, colortex7;
// A color buffer that the programs share.
uniform sampler2D colortex8, colortex9, colortex10, colortex11, colortex12, colortex13, colortex14, colortex15;
