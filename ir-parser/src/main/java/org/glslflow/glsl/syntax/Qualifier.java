package org.glslflow.glsl.syntax;

import java.util.Collections;
import java.util.List;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** A qualifier as written. */
public sealed interface Qualifier extends Node {
    /** Its first word. */
    String word();

    /** A keyword such as {@code const}, {@code flat} or {@code highp}. */
    record Keyword(String word, Origin origin) implements Qualifier {
        @Override
        public List<Node> children() {
            return List.of();
        }
    }

    /** A hole (with an empty word), or a name that is no qualifier in this language but may be a host's macro for some. */
    record Unknown(String word, Origin origin) implements Qualifier {
        @Override
        public List<Node> children() {
            return List.of();
        }
    }

    record Layout(List<Setting> settings, Origin origin) implements Qualifier {
        @Override
        public String word() {
            return "layout";
        }

        @Override
        public List<Node> children() {
            return Collections.unmodifiableList(settings);
        }
    }

    /** {@code location = 0} or {@code std140}. */
    record Setting(Name name, @Nullable Expression value, Origin origin) implements Node {
        @Override
        public List<Node> children() {
            return new Children().and(value).list();
        }
    }

    /** {@code subroutine}, or {@code subroutine(A, B)} on a function of those types. */
    record Subroutine(List<Name> types, Origin origin) implements Qualifier {
        @Override
        public String word() {
            return "subroutine";
        }

        @Override
        public List<Node> children() {
            return List.of();
        }
    }

    /** {@code spirv_instruction(...)} and its kin, whose arguments mean something only to SPIR-V. */
    record Spirv(String word, Origin origin) implements Qualifier {
        @Override
        public List<Node> children() {
            return List.of();
        }
    }
}
