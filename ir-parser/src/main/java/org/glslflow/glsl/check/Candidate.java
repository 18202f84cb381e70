package org.glslflow.glsl.check;

import org.glslflow.glsl.builtin.Overload;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.FunctionSymbol.Direction;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Type;

/** A function that a call may mean: the shader's own or a built-in. */
sealed interface Candidate {
    int arity();

    Type type(int parameter);

    Direction direction(int parameter);

    Type result();

    Callee callee();

    Symbol symbol();

    boolean takes(int arguments);

    record Own(FunctionSymbol symbol) implements Candidate {
        @Override
        public int arity() {
            return symbol.parameters().size();
        }

        @Override
        public Type type(int parameter) {
            return symbol.parameters().get(parameter).type();
        }

        @Override
        public Direction direction(int parameter) {
            return symbol.parameters().get(parameter).direction();
        }

        @Override
        public Type result() {
            return symbol.returnType();
        }

        @Override
        public Callee callee() {
            return symbol.signature();
        }

        @Override
        public boolean takes(int arguments) {
            return arguments == arity();
        }

        @Override
        public String toString() {
            return symbol.toString();
        }
    }

    record Builtin(Overload overload) implements Candidate {
        @Override
        public int arity() {
            return overload.parameters().size();
        }

        /** An unsized array in the tables stands for one of any length. */
        @Override
        public Type type(int parameter) {
            Type type =
                    parameter < arity() ? overload.parameters().get(parameter).type() : Type.UNKNOWN;
            return type instanceof Type.Array array && Shapes.isUnsized(array)
                    ? new Type.Array(array.element(), Type.Array.UNKNOWN_LENGTH)
                    : type;
        }

        @Override
        public Direction direction(int parameter) {
            return parameter >= arity()
                    ? Direction.IN
                    : switch (overload.parameters().get(parameter).direction()) {
                        case IN -> Direction.IN;
                        case OUT -> Direction.OUT;
                        case INOUT -> Direction.INOUT;
                    };
        }

        Overload.Demand demand(int parameter) {
            return parameter < arity() ? overload.parameters().get(parameter).demand() : Overload.Demand.NONE;
        }

        @Override
        public Type result() {
            return overload.result();
        }

        @Override
        public Callee callee() {
            return overload.intrinsic();
        }

        @Override
        public Symbol symbol() {
            return new Symbol.BuiltinCallee(overload.name(), result(), overload.parameterTypes());
        }

        @Override
        public boolean takes(int arguments) {
            return arguments == arity() || (overload.isVariadic() && arguments > arity());
        }

        @Override
        public String toString() {
            return overload.toString();
        }
    }
}
