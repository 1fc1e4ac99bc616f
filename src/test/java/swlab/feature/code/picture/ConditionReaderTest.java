package swlab.feature.code.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.recording.HeapObject.Kind;

class ConditionReaderTest {
    private static final Scope SCOPE = new Scope(
            Map.of("i", new Datum.Whole(3), "w.k", new Datum.Whole(2), "name", new Datum.Word("None")),
            Map.of(
                    "nums", contents(Kind.ARRAY, 10, 20, 30, 40),
                    "q", contents(Kind.DEQUE, 1, 2),
                    "stack", contents(Kind.LIST, 7, 8),
                    "none", contents(Kind.DEQUE)));

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
                    q and q[0] <= i - self.k;            true;  q[0] <= i - self.k means 1 <= 1, which is true
                    none and none[0] < i;                false; none is empty
                    !none.isEmpty() && f(none) > 0;      false; none is empty
                    not none or none[-1] < 0;            true;  none is empty
                    i < 0 && f(i) || len(q) == 2;        true;  len(q) == 2 means 2 == 2, which is true
                    nums[q.peekLast()] > nums[q[-2]];    true;  nums[q.peekLast()] > nums[q[-2]] means 30 > 20, which is true
                    stack.peek() - q.peek() != 7;        false; stack.peek() - q.peek() != 7 means 7 != 7, which is false
                    (i + 1) % k == 0;                    true;  (i + 1) % k == 0 means 0 == 0, which is true
                    """)
    void namesThePartThatDecided(String condition, boolean holds, String reason) {
        assertThat(ConditionReader.read(condition, SCOPE)).contains(new ConditionReader.Outcome(holds, reason));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "i++ < 4",
                "q.pop() > 0",
                "0 < i < 2",
                "i * 2 > 1",
                "nums[9] > 0",
                "name == 1",
                "i % 0 == 0",
                "-i % 2 == 1",
                "x > 0",
                "q[",
                "i"
            })
    void givesUpAtWhatItDoesNotKnow(String condition) {
        assertThat(ConditionReader.read(condition, SCOPE)).isEmpty();
    }

    private static Scope.Contents contents(Kind kind, long... values) {
        List<Item> items = LongStream.of(values)
                .mapToObj(value -> Item.of(new Datum.Whole(value)))
                .toList();
        return new Scope.Contents(1, kind, items);
    }
}
