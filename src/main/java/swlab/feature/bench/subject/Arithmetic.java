package swlab.feature.bench.subject;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;

/** What a benchmark does with values of one type. Each value stands for a whole number, so every result is exact. */
interface Arithmetic<T> {
    /** Above every input. */
    long TOP = 999_999_999_999L;

    T of(long number);

    int compare(T a, T b);

    /** A cheap fingerprint, by which results are consumed and checked. */
    long digest(T value);

    /** What Rust's clone does: nothing that costs, unless the value owns a buffer. */
    default T copy(T value) {
        return value;
    }

    default T add(T a, T b) {
        throw new UnsupportedOperationException();
    }

    default T subtract(T a, T b) {
        throw new UnsupportedOperationException();
    }

    default T divide(T a, int count) {
        throw new UnsupportedOperationException();
    }

    final class Longs implements Arithmetic<Long> {
        @Override
        public Long of(long number) {
            return number;
        }

        @Override
        public int compare(Long a, Long b) {
            return a.compareTo(b);
        }

        @Override
        public long digest(Long value) {
            return value;
        }

        @Override
        public Long add(Long a, Long b) {
            return a + b;
        }

        @Override
        public Long subtract(Long a, Long b) {
            return a - b;
        }

        @Override
        public Long divide(Long a, int count) {
            return a / count;
        }
    }

    final class Doubles implements Arithmetic<Double> {
        @Override
        public Double of(long number) {
            return (double) number;
        }

        @Override
        public int compare(Double a, Double b) {
            return a.compareTo(b);
        }

        @Override
        public long digest(Double value) {
            return value.hashCode();
        }

        @Override
        public Double add(Double a, Double b) {
            return a + b;
        }

        @Override
        public Double subtract(Double a, Double b) {
            return a - b;
        }

        @Override
        public Double divide(Double a, int count) {
            return a / count;
        }
    }

    final class Timestamps implements Arithmetic<Instant> {
        @Override
        public Instant of(long number) {
            return Instant.ofEpochSecond(number);
        }

        @Override
        public int compare(Instant a, Instant b) {
            return a.compareTo(b);
        }

        @Override
        public long digest(Instant value) {
            return value.getEpochSecond();
        }
    }

    final class Decimals implements Arithmetic<BigDecimal> {
        @Override
        public BigDecimal of(long number) {
            return BigDecimal.valueOf(number, 2);
        }

        @Override
        public int compare(BigDecimal a, BigDecimal b) {
            return a.compareTo(b);
        }

        @Override
        public long digest(BigDecimal value) {
            return value.hashCode();
        }

        @Override
        public BigDecimal add(BigDecimal a, BigDecimal b) {
            return a.add(b);
        }

        @Override
        public BigDecimal subtract(BigDecimal a, BigDecimal b) {
            return a.subtract(b);
        }

        @Override
        public BigDecimal divide(BigDecimal a, int count) {
            return a.divide(BigDecimal.valueOf(count), RoundingMode.HALF_EVEN);
        }
    }

    /** Sixteen characters, padded so that text order is number order. */
    final class Strings implements Arithmetic<String> {
        @Override
        public String of(long number) {
            return "key" + (TOP + 1 + number);
        }

        @Override
        public int compare(String a, String b) {
            return a.compareTo(b);
        }

        /** Not hashCode: that is cached, which would charge only the algorithms that return fresh copies. */
        @Override
        public long digest(String value) {
            return (value.charAt(12) << 24)
                    + (value.charAt(13) << 16)
                    + (value.charAt(14) << 8)
                    + (long) value.charAt(15);
        }

        @Override
        public String copy(String value) {
            return new String(value.toCharArray());
        }
    }
}
