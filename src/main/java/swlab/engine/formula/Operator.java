package swlab.engine.formula;

import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Stream;

/** Everything a formula can do. Each takes a bounded time, touches nothing else and gives the same on every machine. */
enum Operator {
    PLUS("+", 2, 1),
    MINUS("-", 2, 1),
    TIMES("*", 2, 1),
    DIVIDE("/", 2, 1),
    REMAINDER("%", 2, 10),
    POWER("^", 2, 20),
    EQUAL("==", 2, 1),
    UNEQUAL("!=", 2, 1),
    LESS("<", 2, 1),
    AT_MOST("<=", 2, 1),
    GREATER(">", 2, 1),
    AT_LEAST(">=", 2, 1),
    AND("&&", 2, 1),
    OR("||", 2, 1),
    MIN("min", 2, 1),
    MAX("max", 2, 1),
    ABS("abs", 1, 1),
    SIGN("sign", 1, 1),
    FLOOR("floor", 1, 1),
    CEIL("ceil", 1, 1),
    ROUND("round", 1, 1),
    SQRT("sqrt", 1, 1),
    EXP("exp", 1, 10),
    LOG("log", 1, 10),
    SIN("sin", 1, 10),
    COS("cos", 1, 10),
    GCD("gcd", 2, 30),
    BITAND("bitand", 2, 1),
    BITOR("bitor", 2, 1),
    XOR("xor", 2, 1);

    final String written;
    final int operands;

    /** A rough cost, counted in additions. */
    final int cost;

    Operator(String written, int operands, int cost) {
        this.written = written;
        this.operands = operands;
        this.cost = cost;
    }

    static Optional<Operator> find(String written) {
        return Stream.of(values())
                .filter(operator -> operator.written.equals(written))
                .findFirst();
    }

    static Stream<String> functionNames() {
        return Stream.of(values()).map(operator -> operator.written).filter(name -> Character.isLetter(name.charAt(0)));
    }

    /** An operator of one operand ignores b. */
    double apply(double a, double b) {
        return switch (this) {
            case PLUS -> a + b;
            case MINUS -> a - b;
            case TIMES -> a * b;
            case DIVIDE -> a / b;
            case REMAINDER -> a % b;
            case POWER -> StrictMath.pow(a, b);
            case EQUAL -> a == b ? 1 : 0;
            case UNEQUAL -> a != b ? 1 : 0;
            case LESS -> a < b ? 1 : 0;
            case AT_MOST -> a <= b ? 1 : 0;
            case GREATER -> a > b ? 1 : 0;
            case AT_LEAST -> a >= b ? 1 : 0;
            case AND -> a != 0 && b != 0 ? 1 : 0;
            case OR -> a != 0 || b != 0 ? 1 : 0;
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case ABS -> Math.abs(a);
            case SIGN -> Math.signum(a);
            case FLOOR -> Math.floor(a);
            case CEIL -> Math.ceil(a);
            case ROUND -> Math.abs(a) < 0x1p52 ? Math.signum(a) * (double) Math.round(Math.abs(a)) : a;
            case SQRT -> Math.sqrt(a);
            case EXP -> StrictMath.exp(a);
            case LOG -> StrictMath.log(a);
            case SIN -> StrictMath.sin(a);
            case COS -> StrictMath.cos(a);
            case GCD ->
                isWhole(a) && isWhole(b)
                        ? BigInteger.valueOf((long) a)
                                .gcd(BigInteger.valueOf((long) b))
                                .doubleValue()
                        : Double.NaN;
            case BITAND -> isWhole(a) && isWhole(b) ? (double) ((long) a & (long) b) : Double.NaN;
            case BITOR -> isWhole(a) && isWhole(b) ? (double) ((long) a | (long) b) : Double.NaN;
            case XOR -> isWhole(a) && isWhole(b) ? (double) ((long) a ^ (long) b) : Double.NaN;
        };
    }

    private static boolean isWhole(double number) {
        return Math.abs(number) <= 0x1p53 && number == Math.rint(number);
    }
}
