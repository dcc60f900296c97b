(* The fourteen rules of docs/trust.md, as a function from steps to what they show,
   with the proof that whatever it shows is true. *)
From Coq Require Import QArith Reals Lra Lia List Bool Classical FunctionalExtensionality.
From Hardplus Require Import Operations Terms Substitution Rationals Ranges Evaluation.
From Hardplus Require Import NormalForm Logic Combination MeanValue.
Import ListNotations.
Local Open Scope R_scope.

Inductive argument := Value (s : sort) (t : term).

(* A premise is the number of an earlier step. An assumption is the number of a row.
   An axiom or a lemma is one of the formulas that the certificate is given. *)
Inductive step :=
| axiom (position : N)
| lemma (position : N)
| assume (row : N)
| absurd (premise row : N)
| logic (premises : list N) (conclusion : term)
| instantiate (premise : N) (values : list argument)
| generalize (premise x : N) (s : sort)
| induct (premise n : N) (start property : term)
| unfold (s : sort) (t : term) (def : positive)
| branches (condition a b : term)
| congruence (premise hole : N) (s : sort) (t : term)
| combine (premises : list N) (r : recipe)
| evaluate (premises : list N) (t : term) (bits : Z)
| mean_value (body a b : term).

(* The formula holds wherever the open assumptions do. Its normal form is kept if it is at hand. *)
Record sequent := Sequent { open : list N; shown : term; calculated : option term }.

Fixpoint union (a : list N) : list N -> list N :=
  fix with_a b :=
    match a, b with
    | [], _ => b
    | _, [] => a
    | x :: a', y :: b' =>
        match N.compare x y with Lt => x :: union a' b | Gt => y :: with_a b' | Eq => x :: union a' b' end
    end.

Lemma union_ok x a : forall b, In x a \/ In x b -> In x (union a b).
Proof.
  induction a as [| y a IHa]; induction b as [| z b IHb]; try (cbn; tauto).
  cbn [union] in *; destruct (N.compare_spec y z); subst; cbn [In] in *;
    pose proof (IHa b); pose proof (IHa (z :: b)); cbn [In] in *; tauto.
Qed.

Fixpoint each {A B} (f : A -> option B) (xs : list A) :=
  match xs with [] => Some [] | x :: rest => do y <- f x; do ys <- each f rest; Some (y :: ys) end.

Lemma each_ok {A B} (f : A -> option B) (P : B -> Prop) xs : forall ys,
  each f xs = Some ys -> (forall x y, In x xs -> f x = Some y -> P y) -> Forall P ys.
Proof.
  induction xs as [| x xs IH]; cbn; [now intros ? [= <-] |].
  destruct (f x) eqn:E, each; try easy; intros ? [= <-] H; constructor; eauto.
Qed.

(** * The rules that need more than a line *)

Definition negated t := match as1 Not t with Some a => a | None => Op1 Not t end.

Fixpoint instance values guards t : option term :=
  match values with
  | [] => Some (imply (all_of (rev guards)) t)
  | Value s x :: rest =>
      match as1 (All s) t, as1 (AllIn s) t with
      | Some f, _ => instance rest (Truth true :: guards) (apply s Form f x)
      | _, Some f => do (g, body) <- as2 Implies (apply s Form f x); instance rest (g :: guards) body
      | _, _ => None
      end
  end.

Lemma instance_ok e values : forall guards t u, instance values guards t = Some u ->
  (Forall (fun g => prop g e) guards -> prop t e) -> prop u e.
Proof.
  induction values as [| [s x] rest IH]; intros guards t u; cbn [instance].
  - intros H; replace u with (imply (all_of (rev guards)) t) by congruence.
    intro T; apply imply_ok; intros G%all_of_ok%Forall_rev; rewrite rev_involutive in G; auto.
  - destruct (view1 (All s) t) as [f | t]; [| destruct (view1 (AllIn s) t) as [f |]; [| easy]];
      pose proof (apply_ok s Form f x e) as A; [| revert A; look; [intro A | easy]];
      intros H T; apply (IH _ _ _ H); intros [g G]%Forall_cons_iff; specialize (T G (den x e s)).
    + now rewrite A.
    + change (den f e (Fn s Form) (den x e s)) in T; rewrite <- A in T; exact (T g).
Qed.

(* The two sides of an equation, as functions of the variables of its quantifiers. *)
Fixpoint equated s t : option (term * term) :=
  match s with
  | Num => as2 Equal t
  | Form => None
  | Fn a b => do f <- as1 (All a) t; do body <- as_lam f; do (x, y) <- equated b body; Some (Lam x, Lam y)
  end.

Lemma equated_ok s : forall t a b e, equated s t = Some (a, b) -> prop t e -> den a e s = den b e s.
Proof.
  induction s; intros t a b e; cbn [equated]; repeat look; try easy; [now intros [= <- <-] |].
  destruct equated as [[] |] eqn:E; [| easy]; intros [= <- <-] H.
  cbn [den]; extensionality y; apply (IHs2 _ _ _ _ E), H.
Qed.

Lemma integer_induction (P : R -> Prop) a :
  (forall n, integer n /\ (n <= a \/ P (n - 1)) -> P n) -> forall n, integer n -> P n.
Proof.
  intros H x [n ->]; assert (K : forall k n, IZR n <= a + INR k -> P (IZR n)).
  { induction k; intros m M; apply H; (split; [apply integer_IZR |]); [left; cbn in M; lra | right].
    rewrite <- minus_IZR; apply IHk; rewrite S_INR, minus_IZR in *; lra. }
  apply (K (Z.to_nat (n - Int_part a))); pose proof (Int_part_bounds a); rewrite INR_IZR_INZ.
  enough (IZR n <= IZR (Int_part a) + IZR (Z.of_nat (Z.to_nat (n - Int_part a)))) by lra.
  rewrite <- plus_IZR; apply IZR_le; lia.
Qed.

Definition is_bound v := match v with Bound _ => true | _ => false end.

Definition confined t : option (term * range) :=
  do (above, below) <- as2 And t; do (a, x) <- as2 AtMost above; do (y, b) <- as2 AtMost below;
  do low <- as_literal a; do high <- as_literal b;
  if without is_bound Num x then if equal y x then Some (x, (low, high)) else None else None.

Section Derivation.
  Context (outer : functions) (defs : tree definition) (givens : list term).
  (* What the number of a row stands for, and a term with its rows filled in. *)
  Context (row : N -> term) (fill : term -> term).

  Definition normal_form s := match calculated s with Some t => t | None => normal defs Form (shown s) end.
  Definition opens premises := fold_right (fun s => union (open s)) [] premises.
  Definition from premises t := Some (Sequent (opens premises) t None).
  Definition arbitrary x s := forallb (fun h => lacks (Free x) Form (row h)) (open s).

  (* Our roundings differ from Hardplus's, and long exact powers are slow: hence two tries. *)
  Definition evaluates box t bits :=
    let with_ bits exact_bits := eval outer bits exact_bits defs box fuel t nothing Form in
    match with_ (bits + 16)%Z (bits + 1024)%Z with
    | Some answer => answer
    | None => match with_ (4 * bits + 64)%Z (bits + 262144)%Z with Some answer => answer | None => false end
    end.

  Definition unfolded k d := substitute (fun v r =>
    if is_var v (Def k) then if same (sort_of d) r then body_of d else Var v else Var v).

  Definition apply_rule (earlier : N -> option sequent) (s : step) : option sequent :=
    match s with
    | axiom i | lemma i => do t <- nth_error givens (N.to_nat i); from [] t
    | assume h => Some (Sequent [h] (row h) (Some (normal defs Form (row h))))
    | absurd i h =>
        do p <- earlier i;
        if equal (normal_form p) (Truth false)
        then Some (Sequent (remove N.eq_dec h (open p)) (negated (row h)) None) else None
    | logic numbers t =>
        do ps <- each earlier numbers;
        let t := fill t in let n := normal defs Form t in
        if by_logic (map normal_form ps) n then Some (Sequent (opens ps) t (Some n)) else None
    | instantiate i values =>
        do p <- earlier i;
        do t <- instance (map (fun '(Value s x) => Value s (fill x)) values) [] (shown p); from [p] t
    | generalize i x s =>
        do p <- earlier i;
        if arbitrary x p then from [p] (Op1 (All s) (abstract (Free x) Form (shown p))) else None
    | induct i x start property =>
        do p <- earlier i;
        let start := fill start in let property := fill property in let n := Var (Free x) in
        let previous := replace (Free x) Num (Op2 Subtract n one) Form property in
        let needed := Op2 Implies (Op2 And (Op1 Integer n) (Op2 Or (Op2 AtMost n start) previous)) property in
        if arbitrary x p && lacks (Free x) Num start && equal (normal defs Form needed) (normal_form p)
        then from [p] (Op2 Implies (Op1 Integer n) property) else None
    | unfold s t k =>
        do d <- get defs k;
        let t := fill t in
        match s with
        | Form => let u := unfolded k d Form t in from [] (Op2 And (Op2 Implies t u) (Op2 Implies u t))
        | _ => from [] (Op2 Equal t (unfolded k d Num t))
        end
    | branches c a b =>
        let c := fill c in let a := fill a in let b := fill b in let t := Op3 Branch c a b in
        from [] (Op2 And (Op2 Implies c (Op2 Equal t a)) (Op2 Or c (Op2 Equal t b)))
    | congruence i x s t =>
        do p <- earlier i; do (a, b) <- equated s (shown p);
        let t := fill t in
        from [p] (Op2 Implies (replace (Free x) s a Form t) (replace (Free x) s b Form t))
    | combine numbers r =>
        do ps <- each earlier numbers;
        if combines (normal defs) fill (map shown ps) r then from ps (Truth false) else None
    | evaluate numbers t bits =>
        do ps <- each earlier numbers; do box <- each confined (map shown ps);
        let t := fill t in if evaluates (rev box) t bits then from ps t else None
    | mean_value body a b => do t <- mean_value_theorem (fill body) (fill a) (fill b); from [] t
    end.

  Context (good : env -> Prop).
  Context (outer_ok : sound outer).
  Context (world_ok : world defs good).
  Context (good_update : forall e x y, good e -> good (update e (Free x) y)).
  Context (givens_ok : forall t e, In t givens -> good e -> prop t e).

  Definition assumed hs e := forall h, In h hs -> prop (row h) e.

  Definition valid s := forall e, good e ->
    (assumed (open s) e -> prop (shown s) e) /\ prop (normal_form s) e = prop (shown s) e.

  Let calculation := normal_ok defs good world_ok.

  Lemma premises_ok ps e : Forall valid ps -> good e -> assumed (opens ps) e ->
    Forall (fun s => prop (shown s) e /\ prop (normal_form s) e) ps.
  Proof.
    intros V G; induction V as [| p ps V _ IH]; intro A; constructor.
    - destruct (V e G) as [H ->]; split; apply H; intros h ?; apply A, union_ok; auto.
    - apply IH; intros h ?; apply A, union_ok; auto.
  Qed.

  Lemma from_ok ps t s : Forall valid ps -> from ps t = Some s ->
    (forall e, good e -> assumed (opens ps) e -> Forall (fun t => prop t e) (map shown ps) -> prop t e) ->
    valid s.
  Proof.
    intros V [= <-] H e G; split; [| now apply calculation]; intro A; apply H; auto.
    apply Forall_map; eapply Forall_impl; [| now apply (premises_ok ps e)]; cbn beta; tauto.
  Qed.

  Lemma arbitrary_ok x p e y : valid p -> arbitrary x p = true -> good e -> assumed (opens [p]) e ->
    prop (shown p) (update e (Free x) y).
  Proof.
    intros V F G A; apply V; auto; intros h H.
    rewrite lacks_ok; [apply A, union_ok; auto | exact (proj1 (forallb_forall _ _) F h H)].
  Qed.

  Lemma unfolded_ok k d r t e : get defs k = Some d -> good e -> den (unfolded k d r t) e r = den t e r.
  Proof.
    intros K G; apply substitute_ok; intros v s; unfold is_var; destruct compare_vars eqn:E; try easy.
    apply compare_vars_Eq in E as ->; destruct same as [<- |]; [now apply world_ok | easy].
  Qed.

  Lemma evaluates_ok premises box t bits e : each confined premises = Some box ->
    evaluates (rev box) t bits = true -> good e -> Forall (fun t => prop t e) premises -> prop t e.
  Proof.
    intros B E G P; set (like e' := good e' /\ forall v, is_bound v = false -> e' v = e v).
    assert (H : forall bits exact_bits,
      describes Form (eval outer bits exact_bits defs (rev box) fuel t nothing Form) (prop t e)).
    { intros; apply (eval_ok _ _ _ _ _ like); auto using fits_nothing; [split | | now split].
      - intros x e' [? H]; split; [now apply world_ok | intros [] ?; try easy; now apply H].
      - intros e' k d [? _]; now apply world_ok.
      - intros e' u i [_ L] I%in_rev; revert I.
        apply (Forall_forall (fun x => inside (snd x) (num (fst x) e'))), (each_ok _ _ _ _ B).
        intros f y I; rewrite Forall_forall in P; apply P in I; revert I; unfold confined.
        do 5 (look; try easy); destruct without eqn:W; [look | easy]; try easy.
        intros I [= <-]; unfold inside; meaning; reals; now rewrite (without_ok _ _ _ e' e W L). }
    unfold evaluates in E; cbv beta zeta in E.
    pose proof (H (bits + 16) (bits + 1024))%Z as first; specialize (H (4 * bits + 64) (bits + 262144))%Z.
    destruct (eval _ (bits + 16)%Z) as [[] |]; [exact first | discriminate E |].
    destruct eval as [[] |]; [exact H | discriminate E ..].
  Qed.

  Lemma induction_ok x start property e :
    let n := Var (Free x) in
    lacks (Free x) Num start = true ->
    (forall y, prop (Op2 Implies (Op2 And (Op1 Integer n) (Op2 Or (Op2 AtMost n start)
       (replace (Free x) Num (Op2 Subtract n one) Form property))) property) (update e (Free x) y)) ->
    prop (Op2 Implies (Op1 Integer n) property) e.
  Proof.
    intros n L H; subst n.
    assert (X : is_var (Free x) (Free x) = true) by (unfold is_var; cbn; now rewrite N.compare_refl).
    assert (U : forall y z, update (update e (Free x) y) (Free x) z = update e (Free x) z).
    { intros; extensionality v; unfold update; now destruct (is_var v). }
    assert (S : update e (Free x) (e (Free x)) = e).
    { extensionality v; unfold update, is_var; destruct compare_vars eqn:E; try easy.
      now apply compare_vars_Eq in E as ->. }
    assert (K : forall y : value, integer (y Num) ->
      (y Num <= num start e \/ prop property (update e (Free x) (inj Num (y Num - 1)))) ->
      prop property (update e (Free x) y)).
    { intros y I P; apply H; meaning; rewrite replace_ok, U, (lacks_ok _ _ _ _ _ L); meaning.
      now replace (update e (Free x) y (Free x)) with y by (unfold update; now rewrite X). }
    intro I; rewrite <- S; apply K; [exact I | right].
    apply (integer_induction (fun m => prop property (update e (Free x) (inj Num m))) (num start e)).
    - intros m []; now apply K.
    - destruct I as [m I]; exists (m - 1)%Z; rewrite minus_IZR; now f_equal.
  Qed.

  Local Opaque normal by_logic combines evaluates mean_value_theorem replace abstract.

  Lemma apply_rule_ok earlier step s :
    (forall i p, earlier i = Some p -> valid p) -> apply_rule earlier step = Some s -> valid s.
  Proof.
    intro V; destruct step; cbn [apply_rule];
      try (destruct (earlier premise) as [p |] eqn:P; [apply V in P | easy]);
      try (destruct (each earlier premises) as [ps |] eqn:P;
           [assert (Ps : Forall valid ps) by (eapply each_ok; eauto) | easy]).
    1-2: destruct nth_error eqn:E; [apply nth_error_In in E | easy];
      intro H; refine (from_ok _ _ _ _ H _); auto.
    - intros [= <-] e G; split; [intro A; apply A; now left | now apply calculation].
    - destruct equal eqn:E; [apply equal_eq in E | easy]; intros [= <-] e G.
      split; [intro A | now apply calculation]; destruct (P e G) as [H N]; rewrite <- N, E in H.
      assert (~ prop (row row0) e).
      { intro; apply H; intros h ?; destruct (N.eq_dec h row0) as [-> |]; auto.
        now apply A, in_in_remove. }
      revert H0; unfold negated; cbn [shown]; look; meaning; tauto.
    - destruct by_logic eqn:E; [| easy]; intros [= <-] e G; split; [intro A | now apply calculation].
      cbn [shown]; rewrite <- calculation by easy; apply (by_logic_ok _ _ _ E), Forall_map.
      eapply Forall_impl; [| now apply (premises_ok ps e)]; cbn beta; tauto.
    - destruct instance eqn:E; [| easy]; intro H; refine (from_ok _ _ _ _ H _); auto.
      intros e G _ T%Forall_inv; now apply (instance_ok _ _ _ _ _ E).
    - destruct arbitrary eqn:E; [| easy]; intro H; refine (from_ok _ _ _ _ H _); auto.
      intros e G A _; meaning; intro y; rewrite abstract_ok; now apply arbitrary_ok.
    - destruct (_ && _) eqn:E; [| easy]; apply andb_prop in E as [[F L]%andb_prop E%equal_eq].
      intro H; refine (from_ok _ _ _ _ H _); auto; intros e G A _.
      apply (induction_ok _ _ _ _ L); intro y; pose proof (good_update e n y G) as G'.
      rewrite <- calculation, E, (proj2 (P _ G')) by easy; now apply arbitrary_ok.
    - destruct get eqn:E; [| easy]; destruct s0; intro H; refine (from_ok _ _ _ _ H _); auto;
        intros e G _ _; meaning; now rewrite unfolded_ok.
    - intro H; refine (from_ok _ _ _ _ H _); auto; intros e _ _ _; meaning.
      unfold If; destruct decide; tauto.
    - destruct equated as [[] |] eqn:E; [| easy]; intro H; refine (from_ok _ _ _ _ H _); auto.
      intros e _ _ T%Forall_inv; meaning; now rewrite !replace_ok, (equated_ok _ _ _ _ e E).
    - destruct combines eqn:E; [| easy]; intro H; refine (from_ok _ _ _ _ H _); auto.
      intros e G _; eapply combines_ok; [| exact E]; intro; now apply calculation.
    - destruct (each confined) eqn:B; [| easy]; destruct evaluates eqn:E; [| easy].
      intro H; refine (from_ok _ _ _ _ H _); auto; intros e G _; now apply (evaluates_ok _ _ _ _ e B E).
    - destruct mean_value_theorem eqn:E; [| easy]; intro H; refine (from_ok _ _ _ _ H _); auto.
      intros e _ _ _; exact (mean_value_theorem_ok _ _ _ _ e E).
  Qed.
End Derivation.
