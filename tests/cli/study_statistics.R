# Works out the small study's statistics from its answers, in base R, and stops at any difference
# from what `emobet study --merge` wrote. Usage: Rscript study_statistics.R FOLDER between|within
arguments <- commandArgs(trailingOnly = TRUE)
table_of <- function(name) read.csv(file.path(arguments[1], name))
paired <- arguments[2] == "within"

answers <- table_of("answers.csv")
item <- function(name) answers[answers$question == name, c("participant", "condition", "value")]
plays <- merge(item("alive"), item("wooden"), by = c("participant", "condition"))
plays$alive <- plays$value.x
plays$wooden <- 8 - plays$value.y
plays$believable <- (plays$alive + plays$wooden) / 2

values <- function(measure, condition) {
    rows <- plays[plays$condition == condition & !is.na(plays[[measure]]), ]
    setNames(rows[[measure]], rows$participant)
}

# R's noncentral t is itself good to about 1e-8. Small numbers, such as p, are held as closely.
expect <- function(ours, wanted, what) {
    ours <- as.numeric(unlist(ours))
    wanted <- as.numeric(wanted)
    room <- 1e-6 * ifelse(abs(wanted) < 1e-300, 1, abs(wanted))
    if (length(ours) != length(wanted) || !isTRUE(all(abs(ours - wanted) <= room)))
        stop(what, ": ", toString(ours), ", but R gives ", toString(wanted))
}

noncentral_interval <- function(t, df) {
    sapply(c(0.975, 0.025), function(share) {
        uniroot(function(ncp) suppressWarnings(pt(t, df, ncp)) - share, c(-37, 37), tol = 1e-12)$root
    })
}

hedges_g <- function(x, y) {
    test <- t.test(x, y, var.equal = TRUE)
    df <- test$parameter
    scale <- sqrt(1 / length(x) + 1 / length(y))
    bias <- gamma(df / 2) / (sqrt(df / 2) * gamma((df - 1) / 2))
    c(bias * test$statistic, noncentral_interval(test$statistic, df)) * scale
}

d_z <- function(d) {
    n <- length(d)
    c(mean(d) / sd(d), noncentral_interval(t.test(d)$statistic, n - 1) / sqrt(n))
}

means <- table_of("means.csv")
for (i in seq_len(nrow(means))) {
    x <- values(means$measure[i], means$condition[i])
    expect(means[i, c("n", "mean", "sd", "low", "high")],
           c(length(x), mean(x), sd(x), t.test(x)$conf.int), paste("mean", i))
}

pairs <- table_of("comparisons.csv")
p <- numeric(nrow(pairs))
for (i in seq_len(nrow(pairs))) {
    x <- values(pairs$measure[i], pairs$first[i])
    y <- values(pairs$measure[i], pairs$second[i])
    if (paired) {
        both <- intersect(names(x), names(y))
        x <- x[both]
        y <- y[both]
    }
    test <- t.test(x, y, paired = paired)
    p[i] <- test$p.value
    expect(pairs[i, c("n_first", "n_second", "difference", "low", "high", "t", "df", "p")],
           c(length(x), length(y), mean(x) - mean(y), test$conf.int, test$statistic,
             test$parameter, p[i]), paste("test", i))
    expect(pairs[i, c("size", "size_low", "size_high")],
           if (paired) d_z(x - y) else hedges_g(x, y), paste("effect", i))
}
expect(pairs$p_holm, ave(p, pairs$measure, FUN = function(p) p.adjust(p, "holm")), "Holm")
cat(nrow(means), "means and", nrow(pairs), "comparisons agree\n")
