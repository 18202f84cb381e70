package org.glslflow.source;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Node;
import org.glslflow.glsl.syntax.QualifiedType;
import org.glslflow.glsl.syntax.Statement;
import org.glslflow.glsl.syntax.SyntaxTree;
import org.glslflow.glsl.syntax.TypeSpecifier;
import org.glslflow.ir.Op;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** A syntax tree that can be entered at any node and read outwards. */
public final class Syntax {
    private final IdentityHashMap<Node, Node> parents = new IdentityHashMap<>();
    private final IdentityHashMap<Node, Node> wholes = new IdentityHashMap<>();
    private final Map<Origin, Node> nodes = new HashMap<>();

    private final Map<Integer, Declarator> declarators = new HashMap<>();

    private final Set<String> typeNames = new HashSet<>();
    private final SyntaxTree tree;

    public Syntax(SyntaxTree tree) {
        this.tree = tree;
        tree.statements().forEach(statement -> add(statement, statement));
    }

    private void add(Node node, Node whole) {
        if (node instanceof Expression || node instanceof Declarator || node instanceof Statement) {
            nodes.put(node.origin(), node);
            wholes.put(node, whole);
        }
        if (node instanceof QualifiedType type && type.specifier() instanceof TypeSpecifier.Named named) {
            typeNames.add(named.name().text());
        }
        if (node instanceof Declarator declarator) {
            declarators.put(declarator.origin().start(), declarator);
        }
        for (Node child : node.children()) {
            parents.put(child, node);
            add(child, node instanceof Statement ? child : whole);
        }
    }

    /** The innermost expression, declarator or statement that is exactly these tokens. */
    public @Nullable Node at(Origin origin) {
        return nodes.get(origin);
    }

    public @Nullable Node parent(Node node) {
        return parents.get(node);
    }

    /** The full expression or the declarator that an expression is part of. */
    public Node whole(Node expression) {
        return Objects.requireNonNull(wholes.get(expression));
    }

    /** An expression with any parentheses around it. */
    public Node wrapped(Node expression) {
        Node node = expression;
        while (parent(node) instanceof Expression.Parenthesized outer) {
            node = outer;
        }
        return node;
    }

    /** The innermost statement that a node is, or is in. */
    public Statement statement(Node node) {
        return node instanceof Statement statement ? statement : statement(Objects.requireNonNull(parent(whole(node))));
    }

    /** The declarator whose name is at a token. */
    public @Nullable Declarator declarator(int name) {
        return declarators.get(name);
    }

    /** Whether more statements could be put next to this one. */
    public boolean isInBlock(Statement statement) {
        Node parent = parent(statement);
        return parent == null || parent instanceof Statement.Block;
    }

    /** Whether any expression but one with a comma could stand in a node's place without parentheses. */
    public boolean isDelimited(Node node) {
        Node parent = parent(node);
        return !(parent instanceof Expression.Unary
                || parent instanceof Expression.Binary
                || parent instanceof Expression.Conditional
                || parent instanceof Expression.Member
                || (parent instanceof Expression.MethodCall call && call.receiver() == node)
                || (parent instanceof Expression.Index index && index.base() == node));
    }

    static boolean mayShortCircuit(Node node) {
        return node instanceof Expression.Conditional
                || (node instanceof Expression.Binary binary
                        && (binary.operator() == Op.AND || binary.operator() == Op.OR));
    }

    /** Whether its full expression may be evaluated without it, as the operands after a condition may. */
    public boolean mayBeSkipped(Node expression) {
        Node parent = parent(expression);
        return parent instanceof Expression
                && ((mayShortCircuit(parent) && parent.children().get(0) != expression) || mayBeSkipped(parent));
    }

    /** Whether it is part of the index of some {@code a[i]}. */
    public boolean isInIndex(Node expression) {
        Node parent = parent(expression);
        return parent instanceof Expression
                && ((parent instanceof Expression.Index index && index.base() != expression) || isInIndex(parent));
    }

    /** Whether some tokens are between the parentheses of a {@code for}. */
    public boolean isInLoopHeader(Origin tokens) {
        return tree.pathTo(tokens.start()).stream()
                .anyMatch(node -> node instanceof Statement.For loop
                        && loop.origin().start() < tokens.start()
                        && tokens.start() < loop.body().origin().start()
                        && tokens.end() <= loop.body().origin().start());
    }

    /** Whether the function also declares something with the callee as its type. That tells even where the type is unknown. */
    boolean constructsDeclaredType(Expression.Call call) {
        return call.callee() instanceof TypeSpecifier.Named named
                && typeNames.contains(named.name().text());
    }
}
