package swlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ThemeTrimmerTest {
    @Test
    void onlyTheSelectorsThatNameAnUnusedControlGo() {
        String css = """
                /* a { comment }, .tile */
                .button:hover,
                .tool-bar > .button { -fx-opacity: 0.5; }
                .label.chart-title, .tree-cell { -fx-padding: 0; }
                .colorful, .tiles{ -fx-padding: 1; }
                """;
        assertThat(ThemeTrimmer.trim(css).lines())
                .containsExactly(".button:hover{ -fx-opacity: 0.5; }", ".colorful, .tiles{ -fx-padding: 1; }");
    }
}
