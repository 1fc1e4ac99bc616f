package swlab.engine.scenario;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.RandomAccess;
import swlab.engine.input.Token;
import swlab.engine.value.Digits;

/** Generated values as the items of a push. Each is spelled when it is read, because text takes ten times the memory. */
final class NumberTokens extends AbstractList<Token> implements RandomAccess {
    private final double[] values;

    NumberTokens(double[] values, int count) {
        this.values = Arrays.copyOf(values, count);
    }

    NumberTokens first(int count) {
        return new NumberTokens(values, count);
    }

    NumberTokens after(int count) {
        return new NumberTokens(Arrays.copyOfRange(values, count, values.length), values.length - count);
    }

    @Override
    public Token get(int index) {
        return Token.of(Digits.of(values[index]));
    }

    @Override
    public int size() {
        return values.length;
    }
}
