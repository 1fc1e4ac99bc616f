package swlab.engine.formula;

import com.ezylang.evalex.Expression;
import com.ezylang.evalex.config.ExpressionConfiguration;
import com.ezylang.evalex.config.FunctionDictionaryIfc;
import com.ezylang.evalex.data.EvaluationValue;
import com.ezylang.evalex.functions.AbstractFunction;
import com.ezylang.evalex.functions.FunctionIfc;
import com.ezylang.evalex.functions.FunctionParameter;
import com.ezylang.evalex.operators.OperatorIfc;
import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.ParseException;
import com.ezylang.evalex.parser.Token;
import java.util.NoSuchElementException;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/**
 * Parses a formula with EvalEx. EvalEx does not evaluate it, because its BigDecimals do not round as floats do, lack
 * Infinity and can grow without limit.
 */
final class FormulaParser {
    private static final Messages TEXT = Messages.of(FormulaParser.class);
    private static final ExpressionConfiguration GRAMMAR = ExpressionConfiguration.builder()
            .functionDictionary(new AnyFunction())
            .arraysAllowed(false)
            .powerOfPrecedence(OperatorIfc.OPERATOR_PRECEDENCE_UNARY)
            .build();

    private FormulaParser() {}

    static ASTNode parse(String formula) {
        String plain = formula.replace("**", "^")
                .replace('−', '-')
                .replace('–', '-')
                .replace('×', '*')
                .replace('÷', '/')
                .replace("∞", "Infinity");
        try {
            return new Expression(plain, GRAMMAR).getAbstractSyntaxTree();
        } catch (ParseException e) {
            String token = String.valueOf(e.getTokenString());
            throw new BadInput(
                    token.equals(plain)
                            ? TEXT.get("unreadable", BadInput.quote(formula))
                            : TEXT.get("unreadableAt", BadInput.quote(formula), BadInput.quote(token)));
        } catch (NoSuchElementException | IndexOutOfBoundsException e) {
            // Some misplaced operators empty the parser's stack before it notices.
            throw new BadInput(TEXT.get("unreadable", BadInput.quote(formula)));
        }
    }

    /** Lets any name be called, so that {@link TermCompiler} can say what is wrong in the user's language. */
    @FunctionParameter(name = "operands", isVarArg = true)
    private static final class AnyFunction extends AbstractFunction implements FunctionDictionaryIfc {
        @Override
        public FunctionIfc getFunction(String name) {
            return this;
        }

        @Override
        public void addFunction(String name, FunctionIfc function) {
            throw new UnsupportedOperationException();
        }

        @Override
        public EvaluationValue evaluate(Expression expression, Token token, EvaluationValue... operands) {
            throw new UnsupportedOperationException();
        }
    }
}
