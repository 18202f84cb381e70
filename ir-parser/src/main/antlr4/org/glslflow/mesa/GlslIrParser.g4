// Mesa's GLSL IR, as every version prints it and as its old reader took it. The tokens come from GlslIrScanner.
// A list that holds instructions may end with the input, so that a dump that is cut off keeps what it has.
parser grammar GlslIrParser;

tokens {
    OPEN, CLOSE, WORD, STRUCTURE, SUBROUTINE, FUNCTION, SIGNATURE, PARAMETERS, DECLARE, ASSIGN, CALL, IF, LOOP, BREAK,
    CONTINUE, RETURN, DISCARD, EFFECT, ARRAY, VAR_REF, ARRAY_REF, RECORD_REF, SWIZ, EXPRESSION, TEXTURE, CONSTANT
}

shader : structures+=structure* (list=block | bare+=instruction+) ;

// Mesa leaves the last parenthesis out.
structure
    : OPEN STRUCTURE OPEN atom CLOSE OPEN name=atom CLOSE OPEN WORD CLOSE
      OPEN (OPEN OPEN types+=type CLOSE OPEN names+=atom CLOSE CLOSE)* CLOSE CLOSE?
    ;

block : OPEN instructions+=instruction* end=(CLOSE | EOF) ;

instruction
    : OPEN SUBROUTINE? FUNCTION name=atom signatures+=signature* end=(CLOSE | EOF)         # Function
    | variable=declaration initializers+=constant*                                        # Declare
    | OPEN ASSIGN condition=rvalue? OPEN mask=WORD? CLOSE target=rvalue value=rvalue CLOSE # Assign
    | OPEN CALL name=atom result=rvalue? OPEN arguments+=rvalue* CLOSE CLOSE              # Call
    | OPEN IF condition=rvalue then=block otherwise=block? (CLOSE | EOF)                  # If
    | OPEN LOOP control=loopControl? body=block (CONTINUE continuing=block)? (CLOSE | EOF) # Loop
    | OPEN RETURN value=rvalue? CLOSE                                                     # Return
    | OPEN DISCARD condition=rvalue? CLOSE                                                # Discard
    | OPEN name=EFFECT stream=rvalue? CLOSE                                               # Effect
    | (BREAK | CONTINUE)                                                                  # Jump
    | WORD                                                                                # Stray
    ;

signature : OPEN SIGNATURE result=type OPEN PARAMETERS parameters+=declaration* CLOSE body=block (CLOSE | EOF) ;

declaration : OPEN DECLARE OPEN (qualifiers+=atom | OPEN atom CLOSE)* CLOSE declared=type name=atom CLOSE ;

// The counter, its first and last values, and its step.
loopControl
    : OPEN (counter=declaration | reference=rvalue)? CLOSE
      OPEN bounds+=rvalue? CLOSE OPEN bounds+=rvalue? CLOSE OPEN bounds+=rvalue? CLOSE
    ;

rvalue
    : OPEN VAR_REF name=atom CLOSE                                   # VariableRef
    | OPEN ARRAY_REF array=rvalue index=rvalue CLOSE                 # ArrayRef
    | OPEN RECORD_REF struct=rvalue field=atom CLOSE                 # RecordRef
    | OPEN SWIZ components=WORD vector=rvalue CLOSE                  # Swiz
    | OPEN EXPRESSION result=type opcode=WORD operands+=rvalue* CLOSE # Expression
    | OPEN opcode=TEXTURE result=WORD? slots+=slot+ CLOSE            # Texture
    | value=constant                                                 # Literal
    ;

// An operand of a texture lookup, a pair of gradients, or what Mesa prints for one that is absent: 0, 1 or ().
slot : values+=rvalue | OPEN values+=rvalue* CLOSE | WORD ;

constant
    : OPEN CONSTANT result=type
      OPEN (numbers+=WORD | parts+=constant | OPEN fields+=atom parts+=constant CLOSE)* CLOSE CLOSE
    ;

type : name=atom | OPEN ARRAY element=type length=WORD CLOSE ;

atom : ~(OPEN | CLOSE) ;
