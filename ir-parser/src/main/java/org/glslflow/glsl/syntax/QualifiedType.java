package org.glslflow.glsl.syntax;

import java.util.List;
import org.glslflow.origin.Origin;

/** {@code layout(location = 0) in highp vec3} */
public record QualifiedType(List<Qualifier> qualifiers, TypeSpecifier specifier, Origin origin) implements Node {
    @Override
    public List<Node> children() {
        return new Children().and(qualifiers).and(specifier).list();
    }
}
