package org.glslflow.glsl.builtin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.glslflow.ir.Storage;
import org.junit.jupiter.api.Test;

class LanguageTest {
    private static Language language(int number, String profile, Stage stage) {
        return new Language(Version.of(number, profile), stage, Target.OPENGL, Set.of());
    }

    private static final Language GL_120 = language(120, "", Stage.FRAGMENT);
    private static final Language GL_450 = language(450, "", Stage.FRAGMENT);
    private static final Language ES_100 = language(100, "", Stage.FRAGMENT);
    private static final Language ES_300 = language(300, "es", Stage.FRAGMENT);

    private static List<String> signatures(String name, Language language) {
        return BuiltinFunctions.named(name, language).stream()
                .map(Overload::toString)
                .toList();
    }

    private static BuiltinVariable variable(String name, Language language) {
        return Objects.requireNonNull(BuiltinVariables.find(name, language));
    }

    @Test
    void anOverloadExistsOnlyWhereItsTypesDo() {
        assertEquals(List.of("vec3 cross(vec3 x, vec3 y)"), signatures("cross", ES_300));
        assertEquals(
                List.of("vec3 cross(vec3 x, vec3 y)", "dvec3 cross(dvec3 x, dvec3 y)"), signatures("cross", GL_450));
    }

    @Test
    void coordinatesFollowTheTexture() {
        assertTrue(signatures("textureSize", GL_450).contains("ivec3 textureSize(usamplerCubeArray sampler, int lod)"));
        assertTrue(signatures("imageLoad", GL_450).contains("ivec4 imageLoad(iimageCubeArray image, ivec3 P)"));
        assertTrue(signatures("outerProduct", GL_450).contains("mat2x3 outerProduct(vec3 c, vec2 r)"));
    }

    @Test
    void aBiasNeedsDerivatives() {
        assertEquals(2, signatures("texture2D", ES_100).size());
        assertEquals(1, signatures("texture2D", ES_100.withStage(Stage.VERTEX)).size());
    }

    @Test
    void aGateSaysWhatWouldOpenIt() {
        Gate gate = BuiltinFunctions.named("dFdx").get(0).gate();
        assertFalse(gate.admits(ES_100));
        assertEquals(Version.of(300, "es"), gate.openingVersion(ES_100));
        assertEquals(List.of("GL_OES_standard_derivatives"), gate.openingExtensions(ES_100));
        assertEquals(
                Version.of(450, "compatibility"), Feature.FIXED_FUNCTION.gate().openingVersion(GL_450));
    }

    @Test
    void keywordsFollowTheVersion() {
        assertEquals(Keywords.Kind.NAME, Keywords.classify("sample", GL_120));
        assertEquals(Keywords.Kind.RESERVED, Keywords.classify("sample", ES_300));
        assertEquals(Keywords.Kind.KEYWORD, Keywords.classify("sample", GL_450));
        assertEquals(Keywords.Kind.EITHER, Keywords.classify("sample", Language.ANY));
        assertEquals(Keywords.Kind.NAME, Keywords.classify("sampler", GL_450));
        assertTrue(Keywords.isUniversal("vec3"));
    }

    @Test
    void aVariableHasOneIdentityAndTheStorageOfItsStage() {
        assertSame(
                variable("gl_FragCoord", GL_120).variable(),
                variable("gl_FragCoord", ES_300).variable());
        assertEquals(
                Storage.INPUT, variable("gl_PrimitiveID", GL_450).variable().storage());
        assertEquals(
                Storage.OUTPUT,
                variable("gl_PrimitiveID", Language.ANY).variable().storage());
        assertEquals(
                Storage.MEMORY,
                variable("gl_TessLevelOuter", Language.ANY).variable().storage());
        assertNull(BuiltinVariables.find("gl_FragColor", ES_300));
    }

    @Test
    void anExtensionBringsThoseItImplies() {
        Language language = Extensions.enable(GL_450, "GL_KHR_shader_subgroup_vote");
        assertEquals(List.of("bool subgroupElect()"), signatures("subgroupElect", language));
    }

    @Test
    void macrosOfAnUnknownVersionAreUndefinedAndVary() {
        assertEquals("1", PredefinedMacros.value("GL_ES", ES_100));
        assertFalse(PredefinedMacros.varies("GL_ES", ES_100));
        assertNull(PredefinedMacros.value("GL_ES", Language.ANY));
        assertTrue(PredefinedMacros.varies("GL_ES", Language.ANY));
    }
}
