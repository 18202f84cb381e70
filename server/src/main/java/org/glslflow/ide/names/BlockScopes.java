package org.glslflow.ide.names;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.ide.api.Mention;
import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/**
 * Follows the braces and declarations of a stream of tokens, for one name. The branches of an {@code #if} come one after
 * another, each from the nesting at which the group began. Where it cannot tell how far a declaration reaches, a use may mean
 * both that and an outer one, so that a rename changes too much rather than too little.
 */
final class BlockScopes {
    private static final Set<String> BEFORE_EXPRESSION = Set.of("return", "else", "case", "do");
    private static final Set<String> INTERFACE_QUALIFIERS =
            Set.of("in", "out", "uniform", "buffer", "varying", "attribute");
    private static final Set<String> WRITES =
            Set.of("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", "++", "--");

    private enum Content {
        STATEMENTS,
        FIELDS,
        INTERFACE_MEMBERS
    }

    /** {@code isCertain} is false if its scope may end before its block does. */
    private record Local(Location location, List<DirectiveTree.Branch> branches, boolean isCertain) {}

    private record Block(Content content, List<Local> locals) {}

    /** {@code wasDeclaring} and {@code operand} are the state outside it. */
    private record Bracket(String opener, boolean wasDeclaring, String operand) {}

    private record Nesting(List<Block> blocks, List<Bracket> brackets) {}

    private final String name;
    private final Consumer<WrittenName> found;
    private List<Block> blocks = new ArrayList<>();
    private List<Bracket> brackets = new ArrayList<>();
    private final Deque<Nesting> groups = new ArrayDeque<>();
    /** Parameters and loop variables, whose block is yet to open. */
    private final List<Local> header = new ArrayList<>();
    /** Declared, but not in scope before its initialiser ends. */
    private final List<Local> initializing = new ArrayList<>();

    private int initializingDepth;
    private final Set<String> statement = new HashSet<>();
    private boolean isDeclaring;
    private boolean followsType;
    private boolean followsHeader;
    private String previous = "";
    /** The last word that follows no dot, as {@code a} in {@code a[i].b.c}. */
    private String operand = "";

    private Supplier<@Nullable Location> previousLocation = () -> null;
    private @Nullable Location function;

    BlockScopes(String name, Consumer<WrittenName> found) {
        this.name = name;
        this.found = found;
    }

    boolean isInsideDeclaration() {
        return !blocks.isEmpty() || !brackets.isEmpty();
    }

    boolean isBetweenStatements() {
        return brackets.isEmpty() && (previous.equals(";") || previous.equals("{"));
    }

    void directive(Directive.Kind kind) {
        if (kind == Directive.Kind.IF) {
            groups.push(new Nesting(List.copyOf(blocks), List.copyOf(brackets)));
        } else if (kind == Directive.Kind.ENDIF) {
            groups.poll();
        } else if (kind.endsBranch()) {
            Nesting start = Objects.requireNonNullElse(groups.peek(), new Nesting(List.of(), List.of()));
            // The next branch opens the same block in its own way, and what follows the group may be in either.
            blocks.stream().skip(start.blocks.size()).forEach(block -> header.addAll(block.locals));
            blocks = new ArrayList<>(start.blocks);
            brackets = new ArrayList<>(start.brackets);
        }
    }

    /** {@code branches} are those that the token is in. {@code next} is null at the end of a line. */
    void take(
            Token token,
            @Nullable Token next,
            Supplier<@Nullable Location> location,
            List<DirectiveTree.Branch> branches) {
        String text = token.text();
        if (followsHeader && !text.equals("{") && !blocks.isEmpty()) {
            header.forEach(local -> innermost().locals.add(new Local(local.location, local.branches, false)));
            header.clear();
        }
        boolean isHeaderEnd = false;
        boolean isTypeEnd = token.isIdentifier() ? !BEFORE_EXPRESSION.contains(text) : text.equals("]");
        if (token.isIdentifier()) {
            word(token, next, location, branches);
        } else if (text.equals("(") || text.equals("[")) {
            function = text.equals("(") && !isInsideDeclaration() && !statement.contains("=")
                    ? previousLocation.get()
                    : function;
            brackets.add(new Bracket(previous, isDeclaring, operand));
            isDeclaring = false;
        } else if ((text.equals(")") || text.equals("]")) && !brackets.isEmpty()) {
            endInitializer();
            Bracket closed = brackets.remove(brackets.size() - 1);
            isDeclaring = closed.wasDeclaring;
            operand = text.equals("]") ? closed.operand : "";
            isHeaderEnd = brackets.isEmpty() && !header.isEmpty();
        } else if (text.equals(",")) {
            endInitializer();
        } else if (text.equals(";") || text.equals("{") || text.equals("}")) {
            isTypeEnd = text.equals("}") && !blocks.isEmpty() && innermost().content != Content.STATEMENTS;
            endStatement(text);
        } else if (text.equals("=") && brackets.isEmpty()) {
            statement.add(text);
        }
        followsHeader = isHeaderEnd;
        followsType = isTypeEnd;
        previous = text;
        previousLocation = location;
    }

    private void endStatement(String sign) {
        initializingDepth = brackets.size();
        endInitializer();
        if (sign.equals("{")) {
            boolean isInterface = blocks.isEmpty() && !previous.equals(")") && !statement.contains("=");
            Content content = statement.contains("struct")
                    ? Content.FIELDS
                    : isInterface && hasInterfaceQualifier() ? Content.INTERFACE_MEMBERS : Content.STATEMENTS;
            blocks.add(new Block(content, new ArrayList<>(header)));
            header.clear();
        } else if (sign.equals("}") && !blocks.isEmpty()) {
            blocks.remove(blocks.size() - 1);
        }
        if (!isInsideDeclaration()) {
            header.clear();
            function = null;
        }
        statement.clear();
        isDeclaring = false;
    }

    private void endInitializer() {
        if (initializingDepth == brackets.size()) {
            (brackets.isEmpty() && !blocks.isEmpty() ? innermost().locals : header).addAll(initializing);
            initializing.clear();
        }
    }

    private void word(
            Token token,
            @Nullable Token next,
            Supplier<@Nullable Location> place,
            List<DirectiveTree.Branch> branches) {
        String opener = brackets.isEmpty() ? "" : brackets.get(brackets.size() - 1).opener;
        boolean continuesList = isDeclaring && previous.equals(",") && (brackets.isEmpty() || opener.equals("for"));
        boolean isType = next != null
                && (next.isIdentifier()
                        || (next.is("[") && (previous.equals("const") || INTERFACE_QUALIFIERS.contains(previous))));
        boolean declares = (followsType || continuesList) && !isType;
        isDeclaring |= declares;
        if (brackets.isEmpty()) {
            statement.add(token.text());
        }
        boolean isQualifier =
                (opener.equals("layout") && (previous.equals("(") || previous.equals(","))) || opener.equals("[");
        boolean isBuiltInField = previous.equals(".") && operand.startsWith("gl_");
        operand = previous.equals(".") ? operand : token.text();
        Location location = token.is(name) && !isQualifier && !isBuiltInField ? place.get() : null;
        if (location == null) {
            return;
        }
        Content content = blocks.isEmpty() || !brackets.isEmpty() ? Content.STATEMENTS : innermost().content;
        boolean isMember = previous.equals(".") || (declares && content != Content.STATEMENTS);
        boolean isCall = next != null && next.is("(");
        boolean isBuiltin = !BuiltinFunctions.named(name).isEmpty();
        List<Location> locals = new ArrayList<>();
        boolean mayBeGlobal = isMember
                ? declares && content == Content.INTERFACE_MEMBERS
                : declares
                        ? !isInsideDeclaration() || isCall
                        : (isCall && isBuiltin) || !lookUp(branches, locals) || isCall;
        if (declares && !isMember && !mayBeGlobal) {
            initializing.add(new Local(location, branches, true));
            initializingDepth = brackets.size();
            locals.add(location);
        }
        boolean writes =
                previous.equals("++") || previous.equals("--") || (next != null && WRITES.contains(next.text()));
        found.accept(new WrittenName(
                location,
                isMember ? WrittenName.Context.MEMBER : isCall ? WrittenName.Context.CALL : WrittenName.Context.CODE,
                declares ? Mention.Role.DECLARATION : writes ? Mention.Role.WRITE : Mention.Role.READ,
                locals,
                mayBeGlobal,
                !groups.isEmpty(),
                declares && mayBeGlobal && (isMember || hasInterfaceQualifier()),
                function));
    }

    /** Collects the locals that a use may mean. Returns whether it must mean one of them. */
    private boolean lookUp(List<DirectiveTree.Branch> branches, List<Location> candidates) {
        for (int depth = blocks.size(); depth >= 0; depth--) {
            boolean isSettled = false;
            for (Local local : depth == blocks.size() ? header : blocks.get(depth).locals) {
                if (!excludes(local.branches, branches)) {
                    candidates.add(local.location);
                    isSettled |= local.isCertain && branches.containsAll(local.branches);
                }
            }
            if (isSettled) {
                return true;
            }
        }
        return false;
    }

    private static boolean excludes(List<DirectiveTree.Branch> earlier, List<DirectiveTree.Branch> later) {
        for (DirectiveTree.Branch branch : later) {
            for (DirectiveTree.Branch before = branch.previous(); before != null; before = before.previous()) {
                if (earlier.contains(before)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean hasInterfaceQualifier() {
        return !Collections.disjoint(statement, INTERFACE_QUALIFIERS);
    }

    private Block innermost() {
        return blocks.get(blocks.size() - 1);
    }
}
