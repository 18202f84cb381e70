package org.glslflow.preview;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Spells a stage's inputs, outputs and uniforms as WebGL takes them: with no layouts, and with structs or single variables in place
 * of blocks. WebGL joins stages by name alone, so what meets by a location or by a block's name is named after that.
 */
final class WebGlInterface {
    private final boolean isFragment;
    private final boolean meetsOtherStage;
    private final Map<Variable, String> newNames = new HashMap<>();

    WebGlInterface(boolean isFragment, boolean meetsOtherStage) {
        this.isFragment = isFragment;
        this.meetsOtherStage = meetsOtherStage;
    }

    /** Changes the tokens of an item, but not their number. Items must come in order. */
    void respell(Item item, List<String> tokens) {
        Body body = item.body();
        if (body != null) {
            body.names().occurrences().forEach(use -> rename(use.symbol(), use.token(), tokens));
            return;
        }
        List<VariableSymbol> variables = item.declared().symbols().stream()
                .filter(VariableSymbol.class::isInstance)
                .map(VariableSymbol.class::cast)
                .toList();
        if (variables.isEmpty() || (isFragment && variables.get(0).variable().storage() == Storage.OUTPUT)) {
            return;
        }
        for (int i = 0; i + 1 < tokens.size(); i++) {
            if (tokens.get(i).equals("layout") && tokens.get(i + 1).equals("(")) {
                Collections.fill(tokens.subList(i, WebGlSource.next(")", i + 2, item) + 1), "");
            }
        }
        VariableSymbol.Kind kind = variables.get(0).kind();
        boolean isBlock = kind == VariableSymbol.Kind.BLOCK_INSTANCE || kind == VariableSymbol.Kind.BLOCK_MEMBER;
        String block = isBlock ? tokens.get(tokens.indexOf("{") - 1) : null;
        for (VariableSymbol variable : variables) {
            nameAfterPlace(variable, block);
            rename(variable, tokens.lastIndexOf(variable.name()), tokens);
        }
        if (isBlock) {
            dissolveBlock(tokens, kind == VariableSymbol.Kind.BLOCK_INSTANCE);
        }
    }

    private void nameAfterPlace(VariableSymbol variable, @Nullable String block) {
        Integer location = variable.qualifiers().layoutValue("location");
        boolean isVarying =
                meetsOtherStage && variable.variable().storage() == (isFragment ? Storage.INPUT : Storage.OUTPUT);
        if (isVarying && variable.kind() != VariableSymbol.Kind.BLOCK_MEMBER && (location != null || block != null)) {
            newNames.put(variable.variable(), "glslflow_at_" + (location != null ? location : block));
        }
    }

    private void rename(Symbol symbol, int token, List<String> tokens) {
        String name = symbol instanceof VariableSymbol variable ? newNames.get(variable.variable()) : null;
        if (name != null) {
            tokens.set(token, name);
        }
    }

    /** {@code uniform B { float x; } b;} gives a struct, and without {@code b} it gives {@code uniform float x;}. */
    private static void dissolveBlock(List<String> tokens, boolean hasInstance) {
        int open = tokens.indexOf("{");
        int close = tokens.lastIndexOf("}");
        String name = tokens.get(open - 1);
        String qualifiers = String.join(" ", tokens.subList(0, open - 1)).strip();
        Collections.fill(tokens.subList(0, open), "");
        if (hasInstance) {
            tokens.set(open, "struct " + name + " {");
            tokens.set(close, "}; " + qualifiers + " " + name);
            return;
        }
        tokens.subList(open, close - 1).replaceAll(token -> token.equals(";") ? "; " + qualifiers : token);
        tokens.set(open, qualifiers);
        Collections.fill(tokens.subList(close, tokens.size()), "");
    }
}
