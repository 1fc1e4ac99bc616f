package swlab.feature.code.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import swlab.engine.value.Digits;

/** What a solution is run on. {@link Problem#describe} writes it and {@link Problem#parse} reads it. */
public sealed interface ProblemInput {
    /** How many values it holds or pushes. */
    int valueCount();

    /** The arguments of a function. Some problems call k a limit or a target; see {@link Problem#parameter}. */
    record Values(List<Integer> values, int k) implements ProblemInput {
        public Values {
            values = List.copyOf(values);
        }

        @Override
        public int valueCount() {
            return values.size();
        }
    }

    enum Method {
        PUSH,
        POP,
        EVAL
    }

    /** Only a push has a value. */
    record Call(Method method, double value) {
        public static final Call POP = new Call(Method.POP, 0);
        public static final Call EVAL = new Call(Method.EVAL, 0);

        public static Call push(double value) {
            return new Call(Method.PUSH, value);
        }

        public String text() {
            return method == Method.PUSH
                    ? "push " + Digits.of(value)
                    : method.name().toLowerCase(Locale.ROOT);
        }
    }

    /** Every call made of one new object, the evals included. */
    record Calls(List<Call> calls) implements ProblemInput {
        public Calls {
            calls = List.copyOf(calls);
        }

        /** These pushes and pops, with an eval after each one that leaves something to ask about. */
        public static Calls evalAfterEach(List<Call> changes) {
            List<Call> calls = new ArrayList<>();
            int size = 0;
            for (Call change : changes) {
                calls.add(change);
                size += change.method() == Method.PUSH ? 1 : -1;
                if (size > 0) {
                    calls.add(Call.EVAL);
                }
            }
            return new Calls(calls);
        }

        /** A list without any eval means an eval after each operation. */
        public static Calls of(List<Call> written) {
            return written.contains(Call.EVAL) ? new Calls(written) : evalAfterEach(written);
        }

        /** The shortest list that {@link #of} turns into these calls. */
        public List<Call> written() {
            List<Call> changes =
                    calls.stream().filter(call -> call.method() != Method.EVAL).toList();
            return evalAfterEach(changes).equals(this) ? changes : calls;
        }

        @Override
        public int valueCount() {
            return (int)
                    calls.stream().filter(call -> call.method() == Method.PUSH).count();
        }
    }
}
