package swlab.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import swlab.engine.scenario.Scenario;

class TextTest {
    @AfterEach
    void backToEnglish() {
        Messages.setLanguage(Locale.ENGLISH);
    }

    @Test
    void anArgumentStaysAsItIs() {
        assertThat(Messages.of(Spelling.class).get("didYouMean", "it's $1 {0} \\"))
                .isEqualTo("Did you mean it's $1 {0} \\?");
    }

    @Test
    void theWordSuitsTheCount() {
        Messages text = Messages.of(Scenario.class);
        assertThat(text.get("popTooMany", 3, 1)).contains("1 value.");
        assertThat(text.get("popTooMany", 3, 2)).contains("2 values.");
    }

    @Test
    void textsAndCountsFollowTheChosenLanguage() {
        Messages text = Messages.of(Spelling.class);
        assertThat(Messages.count(1_234_567)).isEqualTo("1,234,567");
        Messages.setLanguage(Locale.GERMAN);
        assertThat(Messages.count(1_234_567)).isEqualTo("1\u00a0234\u00a0567");
        assertThat(text.get("didYouMean", "sum")).contains("sum").doesNotContain("Did you");
    }

    @Test
    void countsOfEveryLengthAreMarkedAsJavaMarksThem() {
        for (Locale language : Messages.LANGUAGES) {
            Messages.setLanguage(language);
            for (long count = Long.MAX_VALUE; count > 0; count /= 10) {
                for (long signed : List.of(count, -count, 0L)) {
                    assertThat(Messages.count(signed))
                            .isEqualTo(String.format(language, "%,d", signed).replace('.', '\u00a0'));
                }
            }
        }
    }

    @Test
    void adviceIsTheNearestWordOrElseAllOfThem() {
        List<String> choices = List.of("min", "mean", "median");
        assertThat(Spelling.advice("MEEN", choices)).isEqualTo("Did you mean mean?");
        assertThat(Spelling.advice("average", choices)).isEqualTo("Choose from: min, mean, median.");
    }

    @Test
    void aComplaintKeepsTheFirstPlaceItLearns() {
        assertThat(new BadInput("why").describe()).isEqualTo("why");
        assertThat(new BadInput("why").at("f", 0).describe()).isEqualTo("f: why");
        assertThat(new BadInput("", 3, "why").at("f", 9).at("g", 1).describe()).isEqualTo("f:3: why");
    }

    @Test
    void aQuoteIsShortAndHasNoControlCharacters() {
        assertThat(BadInput.quote("a\u001B[2Jb\n")).isEqualTo("\"a?[2Jb?\"");
        assertThat(BadInput.quote("x".repeat(1_000))).isEqualTo("\"" + "x".repeat(40) + "…\"");
    }
}
