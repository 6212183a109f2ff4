# Each source, with the coefficients, intervals and scales for which a report cites it.
? "Altman DG (1991). Practical Statistics for Medical Research. Chapman and Hall."
: [altman]
? "Bland JM, Altman DG (1986). Statistical methods for assessing agreement between two methods of clinical measurement. Lancet 327:307–310."
: [mean_difference]
? "Bland JM, Altman DG (1999). Measuring agreement in method comparison studies. Stat Methods Med Res 8:135–160."
: [mean_difference]
? "de Vet HCW, Terwee CB, Knol DL, Bouter LM (2006). When to use agreement versus reliability measures. J Clin Epidemiol 59:1033–1039."
: [sem]
? "Eliasziw M, Young SL, Woodbury MG, Fryday-Field K (1994). Statistical methodology for the concurrent assessment of interrater and intrarater reliability: using goniometric measurements as an example. Phys Ther 74:777–788."
: [icc_intra]
? "Schouten HJA (1982). Measuring pairwise interobserver agreement when all subjects are judged by the same observers. Stat Neerl 36:45–61."
: [schouten_kappa]
? "Efron B, Tibshirani RJ (1993). An Introduction to the Bootstrap. Chapman and Hall."
: [jackknife, skew_jackknife]
? "Brennan RL, Prediger DJ (1981). Coefficient kappa: some uses, misuses, and alternatives. Educ Psychol Meas 41:687–699."
: [brennan_prediger]
? "Byrt T, Bishop J, Carlin JB (1993). Bias, prevalence and kappa. J Clin Epidemiol 46:423–429."
: [pabak]
? "Cicchetti DV (1994). Guidelines, criteria, and rules of thumb for evaluating normed and standardized assessment instruments in psychology. Psychol Assess 6:284–290."
: [cicchetti]
? "Cohen J (1960). A coefficient of agreement for nominal scales. Educ Psychol Meas 20:37–46."
: [cohen_kappa]
? "Cohen J (1968). Weighted kappa: nominal scale agreement with provision for scaled disagreement or partial credit. Psychol Bull 70:213–220."
: [weights]
? "Conger AJ (1980). Integration and generalization of kappas for multiple raters. Psychol Bull 88:322–328."
: [conger_kappa]
? "Fleiss JL (1971). Measuring nominal scale agreement among many raters. Psychol Bull 76:378–382."
: [fleiss_kappa]
? "Fleiss JL (1981). Statistical Methods for Rates and Proportions, 2nd ed. Wiley."
: [fleiss]
? "Fleiss JL, Cohen J, Everitt BS (1969). Large sample standard errors of kappa and weighted kappa. Psychol Bull 72:323–327."
: [cohen_kappa]
? "Gwet KL (2008). Computing inter-rater reliability and its variance in the presence of high agreement. Br J Math Stat Psychol 61:29–48."
: [gwet_ac1]
? "Koo TK, Li MY (2016). A guideline of selecting and reporting intraclass correlation coefficients for reliability research. J Chiropr Med 15:155–163."
: [koo_li]
? "Krippendorff K (2004). Content Analysis: An Introduction to Its Methodology, 2nd ed. Sage."
: [krippendorff, krippendorff_alpha]
? "Landis JR, Koch GG (1977). The measurement of observer agreement for categorical data. Biometrics 33:159–174."
: [landis_koch]
? "Lang JB (2008). Score and profile likelihood confidence intervals for contingency table parameters. Stat Med 27:5975–5990."
: [score, shifted_score]
? "Light RJ (1971). Measures of response agreement for qualitative data: some generalizations and alternatives. Psychol Bull 76:365–377."
: [light_kappa]
? "McHugh ML (2012). Interrater reliability: the kappa statistic. Biochem Med 22:276–282."
: [mchugh]
? "Passonneau R (2006). Measuring agreement on set-valued items (MASI) for semantic and pragmatic annotation. Proceedings of the Fifth International Conference on Language Resources and Evaluation (LREC’06)."
: [set_distances]
? "Scott WA (1955). Reliability of content analysis: the case of nominal scale coding. Public Opin Q 19:321–325."
: [scott_pi]
? "Shrout PE, Fleiss JL (1979). Intraclass correlations: uses in assessing rater reliability. Psychol Bull 86:420–428."
: [icc]
? "Wilson EB (1927). Probable inference, the law of succession, and statistical inference. J Am Stat Assoc 22:209–212."
: [wilson]
? "Zou GY, Donner A (2008). Construction of confidence limits about effect measures: a general approach. Stat Med 27:1693–1702."
: [mover]
? "Calderon N, Reichart R, Dror R (2025). The alternative annotator test for LLM-as-a-judge: how to statistically justify replacing human annotators with LLMs. Proc ACL 63:16051–16081."
: [alt_test]
