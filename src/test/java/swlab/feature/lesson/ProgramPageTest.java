package swlab.feature.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Shape;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Position;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.query.ProgramRun;

@Tag("process")
class ProgramPageTest {
    private static final String QUEUE =
            "run two-stack-queue\ninput push 3, push 9, push 4, pop, push 5, pop\nshow after the third push";

    private static ProgramRun program(String scenario) {
        return Lessons.open("# T\n## P\n```scenario\n" + scenario + "\n```\n", 1)
                .program();
    }

    @Test
    void aClassIsReadByItsCalls() {
        ProgramRun run = program(QUEUE);
        assertThat(run.text("inbox")).isEqualTo("3, 9, 4");
        assertThat(run.text("outbox")).isEqualTo("nothing");
        assertThat(run.text("outbox after the next pop")).isEqualTo("4, 9");
        assertThat(run.text("top of outbox after push 5")).isEqualTo("9");
        assertThat(run.text("result after the last pop")).isEqualTo("9");
        assertThat(run.moment("before the first pop")).isEqualTo(run.now());
        assertThat(program("run min-stack\ninput 5 2 7, pop, pop").text("result after the second pop"))
                .isEqualTo("5");
    }

    @Test
    void aFunctionIsReadByItsVariables() {
        ProgramRun run = program("run longest-run\ninput [4, 6, 5, 9, 8, 2], limit = 3\nshow after i = 2");
        assertThat(run.text("best")).isEqualTo("3");
        assertThat(run.text("left before i = 3")).isEqualTo("0");
        assertThat(run.text("left after i = 3")).isEqualTo("3");
        assertThat(run.text("result at end")).isEqualTo("3");
        assertThatThrownBy(() -> run.text("lefft")).hasMessageContaining("left");
        assertThatThrownBy(() -> run.moment("after i = 40")).hasMessageContaining("never reaches");
        assertThatThrownBy(() -> run.moment("after the first pop")).hasMessageContaining("not a moment");
    }

    @Test
    void thePictureDoesNotListTheResultsToCome() {
        ProgramRun run = program(QUEUE);
        Sketch sketch = new Sketch(800, 500);
        run.run().frame(run.now()).draw(sketch, sketch.area(), ViewOptions.DEFAULT);
        assertThat(sketch.finish().shapes().stream().map(Shape::key))
                .anyMatch(key -> key.contains("result"))
                .noneMatch(key -> key.contains("expected"));
    }

    @Test
    void steppingPassesOverTheInsideOfAHelper() {
        ProgramRun program = Lessons.open("""
                # T
                ## P
                ```scenario
                run window-max
                input [4, 6], k = 1
                show before line 4
                ```
                ```java run
                int[] maxima(int[] nums, int k) {
                    int[] out = new int[nums.length];
                    for (int i = 0; i < nums.length; i++)
                        out[i] = valueAt(nums, i);
                    return out;
                }
                int valueAt(int[] nums, int index) {
                    int value = nums[index];
                    return value;
                }
                ```
                """, 1).program();
        Position returned = program.run().next(program.now());
        assertThat(program.run().frame(returned).caption(0, true)).contains("valueAt returns 4");
        assertThat(program.run().previous(returned)).isEqualTo(program.now());
    }

    @Test
    void nearMissesGetTheirOwnReply() {
        Attempt attempt = Lessons.attempt(QUEUE, "predict outbox after the next pop");
        assertThat(attempt.answer("9 4").text()).contains("in reverse");
        assertThat(attempt.answer("4 9 3").text()).contains("true for a moment");
        assertThat(attempt.answer("none").text()).contains("shows now");
        assertThat(attempt.answer("4, 9").right()).isTrue();
    }

    @Test
    void theLessonsOwnJavaRunsOnLaterPagesToo() {
        Lesson lesson = Lessons.read("""
                # T
                ## One
                ```scenario
                run min-stack
                input 5 2 7
                show end
                ```
                ```java run
                class MinStack {
                    Stack<Integer> lows = new Stack<>();
                    void push(int x) { lows.push(lows.isEmpty() ? x : Math.min(x, lows.peek())); }
                    void pop() { lows.pop(); }
                    int eval() { return lows.peek(); }
                }
                ```
                {{5, 2, 2 = lows}}
                ## Two
                ```scenario
                run min-stack
                pick 3 from 4
                show end
                ```
                {{4, 4, 5 = lows}}
                """);
        assertThat(new Checker(List.of()).check(lesson).differences())
                .singleElement()
                .satisfies(claim -> assertThat(claim.describe()).contains("is 4, 4, 4"));
    }
}
