package org.glslflow.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class StageNamesTest {
    /** The namesakes of the first of some names. */
    private static String namesakes(String names) {
        List<String> all = List.of(names.split(" ", -1));
        return String.join(" ", new StageNames<>(all, name -> name).namesakes(all.get(0)));
    }

    @Test
    void namesDifferByAWordForTheStage() {
        assertEquals("blur.geom blur.frag", namesakes("blur.vert blur.geom blur.frag sky.frag"));
        assertEquals("fragmentShader.glsl", namesakes("vertexShader.glsl fragmentShader.glsl"));
        assertEquals("skyPS.glsl", namesakes("skyVS.glsl skyPS.glsl seaPS.glsl"));
        assertEquals("fragment.frag", namesakes("vertex.vert fragment.frag"));
        assertEquals("vertex_color.frag", namesakes("vertex_color.vert vertex_color.frag fragment_color.frag"));
        assertEquals("mesh.frag", namesakes("mesh.vert mesh.frag geometry.frag"));
        assertEquals("", namesakes("blur.vert blur2.frag blur.glsl"));
    }

    @Test
    void eachSpellingKeepsToItself() {
        assertEquals("a.fs", namesakes("a.vs a.fs a.vert a.frag"));
        assertEquals("", namesakes("a.vs a.vert a.frag"));
        assertEquals("a.frag", namesakes("a.vs a.frag"));
    }
}
