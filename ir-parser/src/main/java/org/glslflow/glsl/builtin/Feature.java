package org.glslflow.glsl.builtin;

import org.jspecify.annotations.Nullable;

/** A rule or a piece of syntax that only some languages have. */
public enum Feature {
    INT_TO_FLOAT("implicit conversions", "120 EXT_shader_implicit_conversions"),
    INT_TO_UINT(
            "implicit conversion from int to uint",
            "400 ARB_gpu_shader5 MESA_shader_integer_functions EXT_shader_implicit_conversions $EXPLICIT_TYPES"),
    BEST_OVERLOAD("choosing between inexact overloads", "$INT_TO_UINT ARB_gpu_shader_fp64 ARB_gpu_shader_int64"),
    UNSIGNED("unsigned integers", "130 es300 EXT_gpu_shader4"),
    INTEGER_OPERATORS("bitwise operators and `%`", "130 es300 EXT_gpu_shader4"),
    DOUBLES(
            "double precision",
            "400 ARB_gpu_shader_fp64 ARB_vertex_attrib_64bit EXT_shader_explicit_arithmetic_types_float64"),
    INT64(
            "64-bit integers",
            "ARB_gpu_shader_int64 AMD_gpu_shader_int64 NV_gpu_shader5 EXT_shader_explicit_arithmetic_types_int64"),
    FLOAT16("16-bit floats", "EXT_shader_explicit_arithmetic_types_float16 AMD_gpu_shader_half_float NV_gpu_shader5"),
    INT16("16-bit integers", "EXT_shader_explicit_arithmetic_types_int16 AMD_gpu_shader_int16 NV_gpu_shader5"),
    INT8("8-bit integers", "EXT_shader_explicit_arithmetic_types_int8 NV_gpu_shader5"),
    EXPLICIT_TYPES(
            "explicitly sized types",
            "EXT_shader_explicit_arithmetic_types_int8 EXT_shader_explicit_arithmetic_types_int16"
                    + " EXT_shader_explicit_arithmetic_types_int32 EXT_shader_explicit_arithmetic_types_int64"
                    + " EXT_shader_explicit_arithmetic_types_float16 EXT_shader_explicit_arithmetic_types_float32"
                    + " EXT_shader_explicit_arithmetic_types_float64"),
    FLOAT_SUFFIX("the `f` suffix", "120 es300"),
    SWITCH("`switch`", "130 es300"),
    ARRAY_VALUES("arrays as values", "120 es300 3DL_array_objects"),
    ARRAYS_OF_ARRAYS("arrays of arrays", "430 es310 ARB_arrays_of_arrays @geom+ARB_geometry_shader4"),
    MATRIX_FROM_MATRIX("constructing a matrix from a matrix", "120 es100"),
    UNIFORM_INITIALIZERS("initializers on uniforms", "120"),
    SEPARATE_FUNCTION_NAMES("a variable and a function with one name", "110-110"),
    CONSTANT_SEQUENCES("the comma operator in constant expressions", "110-420 es100-100"),
    CONSTANT_CALLS("built-in functions in constant expressions", "120 es100"),
    WRAPPING_LITERALS("integer literals that are too large", "110-120 es100-100"),
    REFERENCE_ARITHMETIC("arithmetic on buffer references", "EXT_buffer_reference2"),
    DESCRIPTOR_ARRAYS("non-uniform indexing of resources", "EXT_nonuniform_qualifier"),
    DYNAMIC_SAMPLER_INDEX(
            "sampler or image arrays with an index that is not constant",
            "110-120 es100-100 $GPU_SHADER5 ARB_bindless_texture"),
    DYNAMIC_BUFFER_INDEX("arrays of buffer blocks with an index that is not constant", "110"),
    DEPTH_WITH_EARLY_TESTS("writing `gl_FragDepth` under `early_fragment_tests`", "110"),
    COUNTER_VARIABLES("atomic counters", "opengl"),
    SUBGROUP_FLOAT16("subgroup operations on 16-bit floats", "EXT_shader_subgroup_extended_types_float16"),
    SUBGROUP_INT8("subgroup operations on 8-bit integers", "EXT_shader_subgroup_extended_types_int8"),
    SUBGROUP_INT16("subgroup operations on 16-bit integers", "EXT_shader_subgroup_extended_types_int16"),
    SUBGROUP_INT64("subgroup operations on 64-bit integers", "EXT_shader_subgroup_extended_types_int64"),
    TIGHT_UNIFORMS("`std430` on uniform blocks", "EXT_scalar_block_layout"),
    REFERENCE_PAIRS("converting between a buffer reference and `uvec2`", "EXT_buffer_reference_uvec2"),
    DYNAMIC_OUTPUT_INDEX("fragment outputs with an index that is not constant", "110"),
    VECTOR_LENGTH("`length()` on vectors and matrices", "$PACK_420 es310"),
    SWIZZLED_INTERPOLANTS("interpolating a swizzle", "440"),
    BINDLESS("samplers and images as values", "ARB_bindless_texture NV_bindless_texture"),
    BODY_HIDES_PARAMETERS("a local with the name of a parameter", "es100-100"),
    BODY_HIDES_LOOP_VARIABLES("a local with the name of its loop's variable", "110-120"),
    LOCAL_PROTOTYPES("prototypes inside functions", "110-110"),
    REPEATED_PROTOTYPES("repeated prototypes", "110 es300"),
    BUILT_IN_OVERLOADS("overloads of built-in functions", "110 es100-100"),
    RETURN_CONVERSIONS("implicit conversion of a returned value", "130 $PACK_420 EXT_shader_implicit_conversions"),
    DISCARD("`discard`", "@frag"),
    ANY_HIT_JUMPS("ending or ignoring a hit", "@rahit"),
    TRAILING_LABELS("a label at the end of a `switch`", "440-450 es310-310"),
    ARRAY_TYPES("sizes after a type", "120 es100"),
    EMBEDDED_STRUCTS("a struct defined inside another", "110-110"),
    MEANINGFUL_PRECISION("precision that affects results", "es100 vulkan"),
    NULL_INITIALIZERS("`= {}`", "EXT_null_initializer"),
    COMPUTED_GLOBALS("a global whose initializer is not constant", "110 EXT_shader_non_constant_global_initializers"),

    DIRECTED_VARYINGS(
            "`varying` with a direction or an interpolation",
            "EXT_gpu_shader4 ARB_geometry_shader4 EXT_geometry_shader4 NV_shader_noperspective_interpolation"),
    EARLY_IN_OUT(
            "`in` and `out` that an extension brings",
            "110+ARB_explicit_attrib_location ARB_fragment_coord_conventions ARB_separate_shader_objects"
                    + " ARB_conservative_depth AMD_conservative_depth"),
    MEMORY_PARAMETERS("memory qualifiers on parameters that are not images", "$BUFFER_BLOCKS"),
    INVARIANT_INPUTS("`invariant` inputs", "110 es100-100"),
    LOOSE_UNIFORMS("uniforms outside blocks, unless they are opaque", "opengl"),
    FORMATLESS_LOADS("reading an image that has no format", "EXT_shader_image_load_formatted"),
    ARRAY_ATTRIBUTES("arrays as vertex inputs", "150"),
    DOUBLE_ATTRIBUTES("doubles as vertex inputs", "410 ARB_vertex_attrib_64bit"),
    ALIASED_ATTRIBUTES("vertex inputs that share a location", "110+opengl"),
    STRUCT_VARYINGS("structs as inputs and outputs", "150 es300"),
    SMOOTH_INTEGER_OUTPUTS("integer vertex outputs that are not `flat`", "110 es310"),
    REPEATED_LAYOUTS("a layout qualifier that is given twice", "$FREE_QUALIFIER_ORDER $ENHANCED_LAYOUTS es300"),
    LAYOUT_EXPRESSIONS("layout values other than literals", "$ENHANCED_LAYOUTS"),
    RELAXED_OFFSETS("members in any order, aligned only to their components", "vulkan"),
    SHARED_BLOCKS("`shared` blocks", "EXT_shared_memory_block"),
    EARLY_LOCATION_CHECKS("overlapping locations as an error before linking", "410 es300 ARB_enhanced_layouts"),
    LINKED_LENGTHS(
            "`length()` of an array that is sized at link time", "430-440 ARB_shader_storage_buffer_object & opengl"),
    UNIFORM_MEMORY_QUALIFIERS("memory qualifiers on uniforms", "vulkan"),
    IMPLICIT_BUFFER_ARRAYS("unsized arrays before the end of a buffer", "110"),
    CASELESS_LAYOUTS("layout qualifiers in any case", "110 vulkan"),
    LATE_LAYOUTS("`layout` after the storage qualifier", "330 $FREE_QUALIFIER_ORDER"),
    WIDE_INDICES("`length64()`", "EXT_shader_64bit_indexing"),
    FUNCTION_ARGUMENTS("functions as arguments", "NV_cooperative_matrix2"),
    VARIABLE_TEXEL_OFFSETS("texel offsets that are not constant", "EXT_texture_offset_non_const"),
    PACK_420("this syntax", "420 ARB_shading_language_420pack"),
    FREE_QUALIFIER_ORDER("qualifiers in any order", "$PACK_420 es310"),
    PRECISION_QUALIFIERS("precision qualifiers", "130 es100"),
    GLOBAL_IN_OUT("`in` and `out` on globals", "130 es300"),
    DEPRECATED("what 1.30 deprecated", "110-410 compat es100-100"),
    ATTRIBUTE_VARYING("`attribute` and `varying`", "$DEPRECATED"),
    INTEGER_FUNCTIONS("bit-field and carry functions", "400 es310 ARB_gpu_shader5 MESA_shader_integer_functions"),
    FLOAT_ATOMICS("atomics on floats", "EXT_shader_atomic_float NV_shader_atomic_float"),
    INT64_ATOMICS("atomics on 64-bit integers", "EXT_shader_atomic_int64 NV_shader_atomic_int64"),
    POINT_SIZE(
            "the point size",
            "110 @vert EXT_geometry_point_size OES_geometry_point_size EXT_tessellation_point_size"
                    + " OES_tessellation_point_size"),
    UNIFORM_BLOCKS("uniform blocks", "140 es300 ARB_uniform_buffer_object"),
    BUFFER_BLOCKS("buffer blocks", "430 es310 ARB_shader_storage_buffer_object"),
    IO_BLOCKS("input and output blocks", "150 es320 EXT_shader_io_blocks OES_shader_io_blocks"),
    LAYOUTS(
            "layout qualifiers",
            "140 es300 ARB_explicit_attrib_location ARB_uniform_buffer_object ARB_fragment_coord_conventions"
                    + " ARB_conservative_depth AMD_conservative_depth ARB_shading_language_420pack"
                    + " ARB_explicit_uniform_location ARB_post_depth_coverage ARB_bindless_texture"
                    + " KHR_blend_equation_advanced EXT_shader_framebuffer_fetch_non_coherent $SEPARATE_SHADERS $IMAGES"
                    + " $COMPUTE_SHADERS $BUFFER_BLOCKS $ATOMIC_COUNTERS"),
    SEPARATE_SHADERS("locations between stages", "410 es310 ARB_separate_shader_objects EXT_separate_shader_objects"),
    ENHANCED_LAYOUTS("enhanced layouts", "440 ARB_enhanced_layouts"),
    GPU_SHADER5(
            "dynamic indexing of opaque arrays",
            "400 es320 ARB_gpu_shader5 EXT_gpu_shader5 OES_gpu_shader5 NV_gpu_shader5"),
    IMAGES("images", "420 es310 ARB_shader_image_load_store EXT_shader_image_load_store"),
    ATOMIC_COUNTERS("atomic counters", "420 es310 ARB_shader_atomic_counters"),
    SUBROUTINES("subroutines", "400 ARB_shader_subroutine & opengl"),
    DERIVATIVES(
            "derivatives",
            "@frag @comp,task,mesh+NV_compute_shader_derivatives @comp,task,mesh+KHR_compute_shader_derivatives"),
    LOD_BIAS("a level-of-detail bias", "$DERIVATIVES @comp"),
    GEOMETRY_SHADERS(
            "geometry shaders",
            "150 es320 EXT_geometry_shader OES_geometry_shader ARB_geometry_shader4 EXT_geometry_shader4"),
    TESSELLATION_SHADERS(
            "tessellation shaders",
            "400 es320 ARB_tessellation_shader EXT_tessellation_shader OES_tessellation_shader"),
    COMPUTE_SHADERS("compute shaders", "430 es310 ARB_compute_shader"),
    MESH_SHADERS("mesh shaders", "EXT_mesh_shader NV_mesh_shader"),
    RAY_TRACING("ray tracing", "EXT_ray_tracing NV_ray_tracing"),
    CLIP_DISTANCE("clip distances", "130 EXT_clip_cull_distance ANGLE_clip_cull_distance APPLE_clip_distance"),
    CULL_DISTANCE("cull distances", "450 ARB_cull_distance EXT_clip_cull_distance ANGLE_clip_cull_distance"),
    FIXED_FUNCTION("the fixed-function state", "compat+opengl"),
    ATTRIBUTES(
            "attributes in `[[ ]]`",
            "EXT_control_flow_attributes EXT_control_flow_attributes2 EXT_subgroup_uniform_control_flow"
                    + " EXT_maximal_reconvergence");

    /** For messages, as in "... need #version 130". */
    public final String description;

    private final String notation;

    @SuppressWarnings("ImmutableEnumChecker") // A memo of an immutable value.
    private @Nullable Gate gate;

    Feature(String description, String notation) {
        this.description = description;
        this.notation = notation;
    }

    public Gate gate() {
        Gate parsed = gate;
        if (parsed == null) {
            parsed = Gate.parse(notation);
            gate = parsed;
        }
        return parsed;
    }

    public boolean isIn(Language language) {
        return gate().admits(language);
    }
}
