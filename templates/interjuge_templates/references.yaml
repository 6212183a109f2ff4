# Each source, with the coefficients, intervals and scales for which a report cites it.
? "Altman DG (1991). Practical Statistics for Medical Research. Chapman and Hall."
: [altman]
? "Bland JM, Altman DG (1986). Statistical methods for assessing agreement between two methods of clinical measurement. Lancet 327:307–310. doi:10.1016/S0140-6736(86)90837-8"
: [mean_difference]
? "Bland JM, Altman DG (1999). Measuring agreement in method comparison studies. Stat Methods Med Res 8:135–160. doi:10.1177/096228029900800204"
: [mean_difference]
? "de Vet HCW, Terwee CB, Knol DL, Bouter LM (2006). When to use agreement versus reliability measures. J Clin Epidemiol 59:1033–1039. doi:10.1016/j.jclinepi.2005.10.015"
: [sem]
? "Eliasziw M, Young SL, Woodbury MG, Fryday-Field K (1994). Statistical methodology for the concurrent assessment of interrater and intrarater reliability: using goniometric measurements as an example. Phys Ther 74:777–788."
: [icc_intra]
? "Schouten HJA (1982). Measuring pairwise interobserver agreement when all subjects are judged by the same observers. Stat Neerl 36:45–61. doi:10.1111/j.1467-9574.1982.tb00774.x"
: [schouten_kappa]
? "Efron B, Tibshirani RJ (1993). An Introduction to the Bootstrap. Chapman and Hall."
: [jackknife, skew_jackknife]
? "Brennan RL, Prediger DJ (1981). Coefficient kappa: some uses, misuses, and alternatives. Educ Psychol Meas 41:687–699. doi:10.1177/001316448104100307"
: [brennan_prediger]
? "Byrt T, Bishop J, Carlin JB (1993). Bias, prevalence and kappa. J Clin Epidemiol 46:423–429. doi:10.1016/0895-4356(93)90018-V"
: [pabak]
? "Cicchetti DV (1994). Guidelines, criteria, and rules of thumb for evaluating normed and standardized assessment instruments in psychology. Psychol Assess 6:284–290. doi:10.1037/1040-3590.6.4.284"
: [cicchetti]
? "Cohen J (1960). A coefficient of agreement for nominal scales. Educ Psychol Meas 20:37–46. doi:10.1177/001316446002000104"
: [cohen_kappa, cohen_kappa_on_units]
? "Cohen J (1968). Weighted kappa: nominal scale agreement with provision for scaled disagreement or partial credit. Psychol Bull 70:213–220. doi:10.1037/h0026256"
: [weights]
? "Conger AJ (1980). Integration and generalization of kappas for multiple raters. Psychol Bull 88:322–328. doi:10.1037/0033-2909.88.2.322"
: [conger_kappa]
? "Fleiss JL (1971). Measuring nominal scale agreement among many raters. Psychol Bull 76:378–382. doi:10.1037/h0031619"
: [fleiss_kappa, fleiss_kappa_on_units]
? "Fleiss JL (1981). Statistical Methods for Rates and Proportions, 2nd ed. Wiley."
: [fleiss]
? "Fleiss JL, Cohen J, Everitt BS (1969). Large sample standard errors of kappa and weighted kappa. Psychol Bull 72:323–327. doi:10.1037/h0028106"
: [cohen_kappa]
? "Gwet KL (2008). Computing inter-rater reliability and its variance in the presence of high agreement. Br J Math Stat Psychol 61:29–48. doi:10.1348/000711006X126600"
: [gwet_ac1]
? "Koo TK, Li MY (2016). A guideline of selecting and reporting intraclass correlation coefficients for reliability research. J Chiropr Med 15:155–163. doi:10.1016/j.jcm.2016.02.012"
: [koo_li]
? "Krippendorff K (2004). Content Analysis: An Introduction to Its Methodology, 2nd ed. Sage."
: [krippendorff, krippendorff_alpha]
? "Landis JR, Koch GG (1977). The measurement of observer agreement for categorical data. Biometrics 33:159–174. doi:10.2307/2529310"
: [landis_koch]
? "Lang JB (2008). Score and profile likelihood confidence intervals for contingency table parameters. Stat Med 27:5975–5990. doi:10.1002/sim.3391"
: [score, shifted_score]
? "Light RJ (1971). Measures of response agreement for qualitative data: some generalizations and alternatives. Psychol Bull 76:365–377. doi:10.1037/h0031643"
: [light_kappa]
? "McHugh ML (2012). Interrater reliability: the kappa statistic. Biochem Med 22:276–282. doi:10.11613/BM.2012.031"
: [mchugh]
? "Passonneau R (2006). Measuring agreement on set-valued items (MASI) for semantic and pragmatic annotation. Proceedings of the Fifth International Conference on Language Resources and Evaluation (LREC’06)."
: [set_distances]
? "Scott WA (1955). Reliability of content analysis: the case of nominal scale coding. Public Opin Q 19:321–325. doi:10.1086/266577"
: [scott_pi]
? "Shrout PE, Fleiss JL (1979). Intraclass correlations: uses in assessing rater reliability. Psychol Bull 86:420–428. doi:10.1037/0033-2909.86.2.420"
: [icc]
? "Wilson EB (1927). Probable inference, the law of succession, and statistical inference. J Am Stat Assoc 22:209–212. doi:10.1080/01621459.1927.10502953"
: [wilson, documents]
? "Zou GY, Donner A (2008). Construction of confidence limits about effect measures: a general approach. Stat Med 27:1693–1702. doi:10.1002/sim.3095"
: [mover]
? "Calderon N, Reichart R, Dror R (2025). The alternative annotator test for LLM-as-a-judge: how to statistically justify replacing human annotators with LLMs. Proc ACL 63:16051–16081. doi:10.18653/v1/2025.acl-long.782"
: [alt_test]
? "De Vries H, Elliott MN, Kanouse DE, Teleki SS (2008). Using pooled kappa to summarize interrater agreement across many items. Field Methods 20:272–282. doi:10.1177/1525822X08317166"
: [pooled_kappa]
? "Kottner J, Audigé L, Brorson S, et al. (2011). Guidelines for Reporting Reliability and Agreement Studies (GRRAS) were proposed. J Clin Epidemiol 64:96–106. doi:10.1016/j.jclinepi.2010.03.002"
: [guidelines]
? "Mokkink LB, Boers M, van der Vleuten CPM, et al. (2020). COSMIN Risk of Bias tool to assess the quality of studies on reliability or measurement error of outcome measurement instruments: a Delphi study. BMC Med Res Methodol 20:293. doi:10.1186/s12874-020-01179-5"
: [guidelines]
? "Hripcsak G, Rothschild AS (2005). Agreement, the F-measure, and reliability in information retrieval. J Am Med Inform Assoc 12:296–298. doi:10.1197/jamia.M1733"
: [span_f1]
