package org.glslflow.glsl.sema;

import java.util.List;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.jspecify.annotations.Nullable;

/**
 * What a chunk declares at the top level.
 *
 * @param symbols the variables, types and functions that it declares or redeclares, in order
 * @param initializers one for each global variable that it declares
 * @param header that of the function which it defines, if any
 * @param hasBody whether it has statements to check: a function's, or a fragment's at the top level
 * @param names of the tokens outside the body
 */
public record Declared(
        List<Symbol> symbols,
        List<TypedStmt.Declare> initializers,
        @Nullable Header header,
        boolean hasBody,
        NameIndex names,
        ChunkSummary summary,
        List<Problem> problems) {
    /** {@code parameters} has a variable for the unnamed ones too. */
    public record Header(FunctionSymbol function, List<VariableSymbol> parameters, Origin name, Origin origin) {}
}
