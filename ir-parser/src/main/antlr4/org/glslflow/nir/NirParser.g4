// NIR, as Mesa prints it up to version 22 (`vec1 32 ssa_3 = intrinsic ...`) and later (`32 %3 = @...`).
// The tokens come from NirScanner, which leaves out the header and makes one GROUP of any text in parentheses that
// holds no values. A body may end with the input, so that a dump that is cut off keeps what it has.
parser grammar NirParser;

tokens {
    NEWLINE, WORD, VALUE, GROUP, INITIALIZER, SWIZZLE, OPEN, CLOSE, OPEN_BRACKET, CLOSE_BRACKET, OPEN_BRACE, CLOSE_BRACE,
    EQUALS, COMMA, COLON, AMPERSAND, STAR, ARROW, MINUS, DECL_VAR, DECL_REG, DECL_FUNCTION, IMPL, BLOCK, IF, ELSE, LOOP,
    CONTINUE, JUMP, GOTO, CALL, LOAD_CONST, UNDEFINED, PHI, DEREF_VAR, DEREF_ARRAY, DEREF_STRUCT, DEREF_CAST, INTRINSIC,
    ABS, INLINE_CONSTANT, STRAY
}

shader : lines+=line* ;

line
    : DECL_VAR words+=WORD+ GROUP* WORD? initializer=INITIALIZER? NEWLINE                           # DeclareVariable
    | DECL_REG words+=WORD+ name=VALUE rest NEWLINE                                                 # Register
    | DECL_FUNCTION name=WORD rest NEWLINE                                                          # Prototype
    | IMPL name=WORD OPEN_BRACE NEWLINE statements=body NEWLINE?                                    # Function
    | BLOCK name=WORD COLON NEWLINE                                                                 # Label
    | IF condition=source OPEN_BRACE NEWLINE then=body (ELSE OPEN_BRACE NEWLINE otherwise=body)? NEWLINE? # If
    | LOOP OPEN_BRACE NEWLINE repeated=body (CONTINUE OPEN_BRACE NEWLINE continuing=body)? NEWLINE?  # Loop
    | (JUMP | CONTINUE) NEWLINE                                                                     # Jump
    | GOTO rest NEWLINE                                                                             # Goto
    | (sizes+=WORD* name=VALUE mask=SWIZZLE? EQUALS)? action=operation NEWLINE                      # Instruction
    | STRAY NEWLINE                                                                                 # Stray
    ;

body : lines+=line* end=(CLOSE_BRACE | EOF) ;

operation
    : LOAD_CONST values=GROUP rest                                                        # Constant
    | UNDEFINED                                                                           # Undefined
    | PHI (blocks+=WORD COLON sources+=source COMMA?)*                                    # Phi
    | DEREF_VAR AMPERSAND name=WORD pointee=GROUP rest                                    # DerefVariable
    | DEREF_STRUCT AMPERSAND parent=source ARROW field=WORD pointee=GROUP rest            # DerefField
    | DEREF_ARRAY AMPERSAND OPEN STAR parent=source CLOSE
      OPEN_BRACKET (index=source | MINUS? number=WORD | STAR) CLOSE_BRACKET pointee=GROUP rest # DerefElement
    | DEREF_CAST GROUP parent=source pointee=GROUP rest                                  # DerefCast
    | INTRINSIC name=WORD (OPEN (sources+=source COMMA?)* CLOSE)? rest                    # Intrinsic
    | CALL name=WORD (sources+=source | WORD | GROUP | COMMA)*                            # Call
    | result=GROUP? name=WORD (sources+=source | WORD | GROUP | COMMA | OPEN_BRACE | CLOSE_BRACE | EQUALS)* # Arithmetic
    ;

// A constant's value is repeated at its uses. Old versions have modifiers: -abs(ssa_1.x).
source : negated=MINUS? (value=VALUE INLINE_CONSTANT? swizzle=SWIZZLE? | absolute=ABS OPEN value=VALUE swizzle=SWIZZLE? CLOSE) ;

rest : ~NEWLINE* ;
