/*
 * GLSL 1.10 to 4.60, ES 1.00 to 3.20 and their extensions, over the tokens of one chunk.
 *
 * Words are tagged by what follows them (see Tokens and StatementLookahead), so one token decides every choice here. A token that
 * is missing is made up, and a rule with no way to go on gives a placeholder (see RecoveringParser), so each rule
 * always has a node to return.
 */
parser grammar GlslGrammar;

options { superClass = RecoveringParser; }

tokens {
    NAME, CALLEE, LITERAL, HOLE, INVALID,
    // What StatementLookahead makes of the words that begin a statement or a declaration.
    TYPE, BLOCK_NAME, QUALIFIER, UNKNOWN_QUALIFIER, LAYOUT, SUBROUTINE, SPIRV_QUALIFIER, OPAQUE_TYPE, PRECISION, JUMP,
    HOLE_STATEMENT,
    // The `unsigned` of `unsigned int(x)`, and a `spirv_type` in angle brackets.
    UNSIGNED, TYPE_ARGUMENT,
    IF, ELSE, SWITCH, CASE, DEFAULT, FOR, WHILE, DO, RETURN, STRUCT,
    LPAREN, RPAREN, LBRACKET, RBRACKET, LBRACE, RBRACE, LANGLE, RANGLE, ATTRIBUTE_BRACKET, CAST_PAREN,
    DOT, COMMA, TRAILING_COMMA, COLON, SEMICOLON, QUESTION, ASSIGN, COMPOUND_ASSIGN,
    STEP, NEGATION, PRODUCT, SUM, SHIFT, ORDER, EQUALITY, BIT_AND, BIT_XOR, BIT_OR, AND, XOR, OR,
    // Stands in for the first token of a line that an unfinished statement must not run on into.
    FENCE
}

chunk returns [List<Statement> nodes = new ArrayList<>()]
    : {skipToStatement(false);} (statement {$nodes.add($statement.node); skipToStatement(false);})* EOF
    ;

// Statements

statement returns [Statement node]
@init { beginStatement(); }
    : plainStatement {$node = endStatement($plainStatement.node);}
    ;
    catch [Retry retry] { rewind(); _localctx.node = statement().node; }

plainStatement returns [Statement node]
    : simpleStatement {$node = $simpleStatement.node;}
    | block {$node = $block.node;}
    | IF parenthesized then=statement (ELSE otherwise=statement)?
        {$node = new Statement.If($parenthesized.node, $then.node, $otherwise.ctx == null ? null : $otherwise.node, from($start));}
    | SWITCH parenthesized block
        {$node = new Statement.Switch($parenthesized.node, $block.node, from($start));}
    | CASE sequence COLON {$node = new Statement.Label($sequence.node, from($start));}
    | DEFAULT COLON {$node = new Statement.Label(null, from($start));}
    | FOR LPAREN {leads.markStatement();} first=simpleStatement {leads.markStatement();} condition? SEMICOLON step=sequence? RPAREN statement
        {$node = new Statement.For($first.node, $condition.ctx == null ? null : $condition.node, $step.ctx == null ? null : $step.node, $statement.node, from($start));}
    | WHILE LPAREN {leads.markStatement();} condition RPAREN statement
        {$node = new Statement.While($condition.node, $statement.node, from($start));}
    | DO statement WHILE parenthesized SEMICOLON
        {$node = new Statement.DoWhile($statement.node, $parenthesized.node, from($start));}
    | JUMP SEMICOLON {$node = new Statement.Jump(Nodes.jumpKind($start.getText()), from($start));}
    | RETURN value=sequence? SEMICOLON {$node = new Statement.Return($value.ctx == null ? null : $value.node, from($start));}
    | attributes statement {$node = nodes.attributed($attributes.list, $statement.node, from($start));}
    | HOLE_STATEMENT {$node = new Statement.Opaque(List.of(), from($start));}
    ;
    catch [NoViableAltException e] { _localctx.node = new Statement.Opaque(List.of(), missing("a statement")); }

simpleStatement returns [Statement node]
    : declaration {$node = $declaration.node;}
    | sequence SEMICOLON {$node = new Statement.Simple($sequence.node, from($start));}
    | SEMICOLON {$node = new Statement.Empty(from($start));}
    ;
    catch [NoViableAltException e] { _localctx.node = new Statement.Empty(missing("a declaration or an expression")); }

block returns [Statement.Block node] locals [List<Statement> list = new ArrayList<>()]
    : LBRACE {skipToStatement(true);} (statement {$list.add($statement.node); skipToStatement(true);})* RBRACE
        {$node = new Statement.Block($list, from($start));}
    ;
    catch [InputMismatchException e] { _localctx.node = new Statement.Block(List.of(), here()); }

parenthesized returns [Expression node]
    : LPAREN sequence RPAREN {$node = $sequence.node;}
    ;

condition returns [Node node]
    : sequence {$node = $sequence.node;}
    | qualifiedType name ASSIGN initializer
        {$node = new Declaration.Variables($qualifiedType.node, List.of(new Declarator($name.node, List.of(), $initializer.node, from($name.start))), from($start));}
    ;
    catch [NoViableAltException e] { _localctx.node = new Expression.Opaque(List.of(), missing("a condition")); }

attributes returns [List<Attribute> list = new ArrayList<>()]
    : ATTRIBUTE_BRACKET LBRACKET attribute[$list] (COMMA attribute[$list])* RBRACKET RBRACKET
    ;

attribute[List<Attribute> list]
    : NAME {$list.add(new Attribute(nodes.name($start), List.of(), from($start)));}
    | CALLEE arguments {$list.add(new Attribute(nodes.name($start), $arguments.list, from($start)));}
    ;
    catch [NoViableAltException e] { missing("an attribute"); }

// Declarations

declaration returns [Statement node] locals [List<Qualifier> list = new ArrayList<>()]
    : PRECISION qualifier typeSpecifier SEMICOLON
        {$node = new Declaration.DefaultPrecision($qualifier.node, $typeSpecifier.node, from($start));}
    | typed[List.of(), $start] {$node = $typed.node;}
    | (qualifier {$list.add($qualifier.node);})+ qualified[$list, $start] {$node = $qualified.node;}
    ;

qualified[List<Qualifier> qualifiers, Token first] returns [Statement node] locals [List<Name> names = new ArrayList<>()]
    : typed[$qualifiers, $first] {$node = $typed.node;}
    | BLOCK_NAME members declarator? SEMICOLON
        {$node = new Declaration.InterfaceBlock($qualifiers, nodes.declared($start), $members.list, $members.isComplete, $declarator.ctx == null ? null : $declarator.node, from($first));}
    | (NAME {$names.add(nodes.name($NAME));} (COMMA name {$names.add($name.node);})*)? SEMICOLON
        {$node = new Declaration.Qualifiers($qualifiers, $names, from($first));}
    ;
    catch [NoViableAltException e] { missing("a type or `;`"); match(SEMICOLON); _localctx.node = new Statement.Opaque(List.of(), from($first)); }

typed[List<Qualifier> qualifiers, Token first] returns [Statement node]
    : typeSpecifier declared[new QualifiedType($qualifiers, $typeSpecifier.node, from($first)), $first] {$node = $declared.node;}
    ;

declared[QualifiedType type, Token first] returns [Statement node]
    : CALLEE parameters attributes? functionBody
        {$node = new Declaration.Function($attributes.ctx == null ? List.of() : $attributes.list, $type, nodes.declared($start), $parameters.list, $functionBody.node, from($first));}
    // The list may begin with the bare type, as in `float, w;`.
    | COMMA? declarators SEMICOLON {$node = new Declaration.Variables($type, $declarators.list, from($first));}
    | SEMICOLON {$node = new Declaration.Variables($type, List.of(), from($first));}
    ;
    catch [NoViableAltException e] { missing($type.specifier() instanceof TypeSpecifier.Struct ? "`;`" : "a name"); match(SEMICOLON); _localctx.node = new Declaration.Variables($type, List.of(), from($first)); }

functionBody returns [Statement.Block node]
    : block {$node = $block.node;}
    | SEMICOLON
    ;
    catch [NoViableAltException e] { missing("`{` or `;`"); _localctx.node = skipTo(LBRACE) ? block().node : null; }

parameters returns [List<Parameter> list = new ArrayList<>()]
    : LPAREN {skipVoid(); leads.markDeclaration();} (parameter[$list] (COMMA {leads.markDeclaration();} parameter[$list])*)? RPAREN
    ;

parameter[List<Parameter> list]
    : qualifiedType declarator?
        {$list.add(new Parameter($qualifiedType.node, $declarator.ctx == null ? null : $declarator.node, from($start)));}
    ;

members returns [List<Declaration.Variables> list = new ArrayList<>(), boolean isComplete]
    : LBRACE {$isComplete = skipToMember();} (member {$isComplete &= Nodes.addMember($list, $member.node) & skipToMember();})*
        RBRACE {$isComplete &= isIntact($start);}
    ;
    catch [InputMismatchException e] { _localctx.isComplete = false; }

member returns [Statement node]
@init { beginMember(); }
    : qualifiedType declarators SEMICOLON
        {$node = endStatement(new Declaration.Variables($qualifiedType.node, $declarators.list, from($start)));}
    | HOLE_STATEMENT {$node = endStatement(new Statement.Opaque(List.of(), from($start)));}
    ;
    catch [Retry retry] { rewind(); _localctx.node = member().node; }

declarators returns [List<Declarator> list = new ArrayList<>()]
    : declarator {$list.add($declarator.node);} (COMMA declarator {$list.add($declarator.node);})*
    ;

declarator returns [Declarator node]
    : name dimensions (ASSIGN initializer)?
        {$node = new Declarator($name.node, $dimensions.list, $initializer.ctx == null ? null : $initializer.node, from($start));}
    ;

name returns [Name node]
    : NAME {$node = nodes.declared($start);}
    | HOLE {$node = new Name("", from($start));}
    ;
    catch [NoViableAltException e] { _localctx.node = new Name("", missing("a name")); }

initializer returns [Expression node] locals [List<Expression> list = new ArrayList<>()]
    : expression {$node = nodes.unlessCutShort($expression.node);}
    | LBRACE (part=initializer {$list.add($part.node);} (COMMA part=initializer {$list.add($part.node);})* TRAILING_COMMA?)? RBRACE
        {$node = nodes.initializerList($list, $start);}
    ;
    catch [NoViableAltException e] { _localctx.node = new Expression.Opaque(List.of(), missing("an expression")); }

// Types

qualifiedType returns [QualifiedType node] locals [List<Qualifier> list = new ArrayList<>()]
    : (qualifier {$list.add($qualifier.node);})* typeSpecifier {$node = new QualifiedType($list, $typeSpecifier.node, from($start));}
    ;

typeSpecifier returns [TypeSpecifier node]
    : TYPE typeSuffix[$start] {$node = $typeSuffix.node;}
    | STRUCT name? members dimensions
        {$node = new TypeSpecifier.Struct($name.ctx == null ? null : $name.node, $members.list, $members.isComplete, $dimensions.list, from($start));}
    | OPAQUE_TYPE {skipParentheses(); skipInlineBlock();} dimensions {$node = new TypeSpecifier.Opaque($dimensions.list, from($start));}
    ;
    catch [NoViableAltException e] { _localctx.node = new TypeSpecifier.Opaque(List.of(), missing("a type")); }

typeSuffix[Token word] returns [TypeSpecifier node]
    : (LANGLE expressions RANGLE)? dimensions
        {$node = nodes.type($word, $expressions.ctx == null ? List.of() : $expressions.list, $dimensions.list);}
    ;

dimensions returns [List<Dimension> list = List.of()]
    : (open=LBRACKET size=expression? RBRACKET
        {$list = Nodes.appended($list, new Dimension($size.ctx == null ? null : $size.node, from($open))); _localctx.size = null;})*
    ;

qualifier returns [Qualifier node] locals [List<Qualifier.Setting> settings = new ArrayList<>(), List<Name> types = new ArrayList<>()]
    : QUALIFIER {$node = new Qualifier.Keyword($start.getText(), from($start));}
    | UNKNOWN_QUALIFIER {skipParentheses(); $node = nodes.unknownQualifier($start);}
    | SPIRV_QUALIFIER {skipParentheses(); $node = new Qualifier.Spirv($start.getText(), from($start));}
    | LAYOUT LPAREN setting[$settings] (COMMA setting[$settings])* RPAREN
        {$node = new Qualifier.Layout($settings, from($start)); if (!isIntact($start)) leads.markDeclaration();}
    | SUBROUTINE (LPAREN name {$types.add($name.node);} (COMMA name {$types.add($name.node);})* RPAREN)?
        {$node = new Qualifier.Subroutine($types, from($start));}
    ;
    catch [NoViableAltException e] { _localctx.node = new Qualifier.Unknown("", missing("`highp`, `mediump` or `lowp`")); }

setting[List<Qualifier.Setting> list]
    : (word=NAME | word=HOLE) (ASSIGN expression)?
        {$list.add(new Qualifier.Setting(nodes.name($word), $expression.ctx == null ? null : $expression.node, from($start)));}
    ;
    catch [NoViableAltException e] { missing("a layout qualifier"); }

// Expressions

sequence returns [Expression node] locals [List<Expression> list]
    : first=expression {$list = List.of($first.node);} (COMMA next=expression {$list = Nodes.appended($list, $next.node);})*
        {$node = nodes.sequence($list);}
    ;

expression returns [Expression node]
    : primary {$node = $primary.node;}
    | left=expression DOT selection[$left.node] {$node = $selection.node;}
    | left=expression LBRACKET sequence RBRACKET {$node = new Expression.Index($left.node, $sequence.node, from($start));}
    | left=expression op=STEP {$node = nodes.postfix($left.node, $op);}
    | op=(STEP | SUM | NEGATION) right=expression {$node = nodes.prefix($op, $right.node);}
    | CAST_PAREN word=NAME RPAREN right=expression
        {$node = new Expression.Call(nodes.type($word, List.of(), List.of()), List.of($right.node), true, from($start));}
    | left=expression op=PRODUCT right=expression {$node = nodes.binary($left.node, $op, $right.node);}
    | left=expression op=SUM right=expression {$node = nodes.binary($left.node, $op, $right.node);}
    | left=expression op=SHIFT right=expression {$node = nodes.binary($left.node, $op, $right.node);}
    | left=expression op=ORDER right=expression {$node = nodes.binary($left.node, $op, $right.node);}
    | left=expression op=EQUALITY right=expression {$node = nodes.binary($left.node, $op, $right.node);}
    | left=expression op=BIT_AND right=expression {$node = nodes.binary($left.node, $op, $right.node);}
    | left=expression op=BIT_XOR right=expression {$node = nodes.binary($left.node, $op, $right.node);}
    | left=expression op=BIT_OR right=expression {$node = nodes.binary($left.node, $op, $right.node);}
    | left=expression op=AND right=expression {$node = nodes.binary($left.node, $op, $right.node);}
    | left=expression op=XOR right=expression {$node = nodes.binary($left.node, $op, $right.node);}
    | left=expression op=OR right=expression {$node = nodes.binary($left.node, $op, $right.node);}
    // One level for both, since the last operand of `?:` may be an assignment and the other way round.
    | <assoc=right> left=expression (QUESTION then=sequence COLON | op=(ASSIGN | COMPOUND_ASSIGN)) right=expression
        {$node = $then.ctx == null ? nodes.assignment($left.node, $op, $right.node) : new Expression.Conditional($left.node, $then.node, $right.node, from($start));}
    ;

primary returns [Expression node]
    : NAME {$node = nodes.identifier($start);}
    | LITERAL {$node = nodes.literal($start);}
    | HOLE {$node = new Expression.Opaque(List.of(), from($start));}
    | TYPE_ARGUMENT {skipParentheses(); $node = new Expression.Opaque(List.of(), from($start));}
    | UNSIGNED? word=CALLEE typeSuffix[$word] arguments {$node = new Expression.Call($typeSuffix.node, $arguments.list, isIntact($start), from($start));}
    | parenthesized {$node = new Expression.Parenthesized($parenthesized.node, from($start));}
    ;

selection[Expression receiver] returns [Expression node]
    : word=(NAME | HOLE) {$node = nodes.member($receiver, nodes.name($word));}
    | CALLEE arguments {$node = nodes.methodCall($receiver, nodes.name($start), $arguments.list);}
    ;
    catch [NoViableAltException e] { _localctx.node = nodes.member($receiver, new Name("", missing("a field or a swizzle"))); }

arguments returns [List<Expression> list]
    : LPAREN {skipVoid();} expressions? RPAREN {$list = $expressions.ctx == null ? List.of() : $expressions.list;}
    ;

expressions returns [List<Expression> list = new ArrayList<>()]
    : expression {$list.add($expression.node);} (COMMA expression {$list.add($expression.node);})*
    ;
