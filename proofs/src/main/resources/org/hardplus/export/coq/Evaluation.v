(* The rule [evaluate]: exact and interval evaluation, in three-valued logic. *)
From Coq Require Import QArith Reals Lra Lia List Bool.
From Hardplus Require Import Operations Terms Rationals Ranges.
Local Open Scope R_scope.

(* What evaluation knows of a value. *)
Fixpoint Known (s : sort) : Type :=
  match s with Num => option range | Form => option bool | Fn a b => Known a -> Known b end.

Fixpoint unknown s : Known s :=
  match s with Num | Form => None | Fn _ b => fun _ => unknown b end.

Definition decides (b : option bool) (P : Prop) :=
  match b with Some true => P | Some false => ~ P | None => True end.

Fixpoint describes s : Known s -> D s -> Prop :=
  match s with
  | Num => encloses
  | Form => decides
  | Fn a b => fun k f => forall j x, describes a j x -> describes b (k j) (f x)
  end.

Lemma unknown_ok s : forall x, describes s (unknown s) x.
Proof. induction s; cbn; auto. Qed.

Definition known := cast Known unknown.

Lemma known_ok s k x r : describes s k x -> describes r (known s k r) (inj s x r).
Proof.
  unfold known, inj, cast; destruct same as [p |]; [now destruct p | intro; apply unknown_ok].
Qed.

(** * Formulas *)

Definition negation := option_map negb.

Definition conjunction (a : option bool) (later : unit -> option bool) :=
  match a with
  | Some false => a
  | Some true => later tt
  | None => match later tt with Some false => Some false | _ => None end
  end.

Lemma negation_ok a P : decides a P -> decides (negation a) (~ P).
Proof. destruct a as [[] |]; cbn; tauto. Qed.

Lemma conjunction_ok a b P Q : decides a P -> decides (b tt) Q -> decides (conjunction a b) (P /\ Q).
Proof. unfold conjunction; destruct a as [[] |], (b tt) as [[] |]; cbn; tauto. Qed.

Lemma decides_iff a P Q : decides a P -> (P <-> Q) -> decides a Q.
Proof. destruct a as [[] |]; cbn; tauto. Qed.

Definition at_most (i j : range) :=
  if qle (snd i) (fst j) then Some true else if qle (fst i) (snd j) then None else Some false.

Definition equals i j := conjunction (at_most i j) (fun _ => at_most j i).

Lemma at_most_ok i j x y : inside i x -> inside j y -> decides (at_most i j) (x <= y).
Proof. unfold at_most, inside; repeat order; cbn; lra. Qed.

Lemma equals_ok i j x y : inside i x -> inside j y -> decides (equals i j) (x = y).
Proof. intros; eapply decides_iff; [apply conjunction_ok; apply at_most_ok; eauto | lra]. Qed.

Definition is_integer (i : range) :=
  if whole_point i then Some true else if qle (fst i) (qfloor (snd i)) then None else Some false.

Lemma is_integer_ok i x : inside i x -> decides (is_integer i) (integer x).
Proof.
  intro I; unfold is_integer; destruct whole_point as [n |] eqn:E.
  { exists n; now apply (whole_point_ok i). }
  order; [easy |]; intros [n ->]; destruct I as [? I%floor_rises].
  reals; unfold floor in I at 1; rewrite Int_part_IZR in I; lra.
Qed.

Definition choice (c : option bool) (a b : unit -> option range) :=
  match c with
  | Some true => a tt
  | Some false => b tt
  | None => do i <- a tt; do j <- b tt; Some (hull i j)
  end.

Lemma choice_ok c a b P x y :
  decides c P -> encloses (a tt) x -> encloses (b tt) y -> encloses (choice c a b) (If P x y).
Proof.
  unfold If; destruct c as [[] |], decide; cbn; try tauto; intros;
    do 2 (eapply bind_ok; [eassumption | intros]); apply hull_ok; auto.
Qed.

Definition at_integer (n : Z) : option range := Some (point (n # 1)).

(* Whether [test] holds at the [count] integers from [first]. *)
Fixpoint throughout (test : Z -> option bool) (first : Z) (count : nat) :=
  match count with
  | O => Some true
  | S fewer => conjunction (test first) (fun _ => throughout test (first + 1) fewer)
  end.

Lemma throughout_ok test P count : (forall n, decides (test n) (P n)) -> forall first,
  decides (throughout test first count) (forall n, (first <= n < first + Z.of_nat count)%Z -> P n).
Proof.
  intro T; induction count; intro first; [cbn; lia |].
  eapply decides_iff; [apply conjunction_ok; [apply T | apply IHcount] |]; split.
  - intros [? later] n ?; destruct (Z.eq_dec first n) as [<- |]; [easy | apply later; lia].
  - intro all; split; intros; apply all; lia.
Qed.

Section Evaluator.
  Context (outer : functions) (bits exact_bits : Z) (defs : tree definition).
  Context (box : list (term * range)).

  Definition eval1 o : Known (arg1 o) -> Known (res1 o) :=
    match o with
    | Neg => fun a => do i <- a; Some (opposite i)
    | Exp => fun a => do i <- a; exponential outer bits i
    | Log => fun a => do i <- a; logarithm outer bits i
    | Sqrt => fun a => do i <- a; root bits i
    | Soft => fun a => do i <- a; softplus outer bits exact_bits i
    | Abs => fun a => do i <- a; Some (size i)
    | Floor => fun a => do i <- a; Some (floors i)
    | Ceil => fun a => do i <- a; Some (opposite (floors (opposite i)))
    | Hard => fun a => do i <- a; Some (greatest i (point 0))
    | Thresh => fun a => do i <- a; Some (step (fst i), step (snd i))
    | Integer => fun a => do i <- a; is_integer i
    | Not => negation
    | _ => fun _ => unknown _
    end.

  Definition of_both {A} (f : range -> range -> option A) a (b : unit -> option range) :=
    do i <- a; do j <- b tt; f i j.

  Definition eval2 o : Known (arg2 o) -> (unit -> Known (arg2 o)) -> Known (res2 o) :=
    match o with
    | Add => of_both (fun i j => Some (plus i j))
    | Subtract => of_both (fun i j => Some (plus i (opposite j)))
    | Multiply => of_both (fun i j => Some (times bits i j))
    | Divide => of_both (fun i j => do k <- reciprocal j; Some (times bits i k))
    | Power => of_both (any_power outer bits exact_bits)
    | Min => of_both (fun i j => Some (least i j))
    | Max => of_both (fun i j => Some (greatest i j))
    | Equal => of_both equals
    | Unequal => of_both (fun i j => negation (equals i j))
    | Less => of_both (fun i j => negation (at_most j i))
    | AtMost => of_both at_most
    | Greater => of_both (fun i j => negation (at_most i j))
    | AtLeast => of_both (fun i j => at_most j i)
    | And => conjunction
    | Or => fun a b => negation (conjunction (negation a) (fun _ => negation (b tt)))
    | Implies => fun a b => negation (conjunction a (fun _ => negation (b tt)))
    end.

  Definition limit (a : option range) := do i <- a; whole_point i.

  Fixpoint accumulate o empty (f : Known (Fn Num Num)) (last : Z) count : option range :=
    match count with
    | O => at_integer empty
    | S fewer =>
        do i <- accumulate o empty f (last - 1) fewer; do j <- f (at_integer last); Some (o i j)
    end.

  Definition ranged o empty a b f :=
    do first <- limit a; do last <- limit b; accumulate o empty f last (Z.to_nat (last - first + 1)).

  Definition frame := var -> forall s, Known s.
  Definition evaluator := term -> frame -> forall r, Known r.
  Definition nothing : frame := fun _ => unknown.

  (* The limits in "integer(x) and (a <= x and x <= b)", if that stands before the connective. *)
  Definition limits connective f :=
    do body <- as_lam f; do (guard, _) <- as2 connective body; do (kind, between) <- as2 And guard;
    do (above, below) <- as2 And between; do (a, x) <- as2 AtMost above; do (y, b) <- as2 AtMost below;
    if equal kind (Op1 Integer (Var (Bound 0))) && equal x (Var (Bound 0)) && equal y x
    then Some (a, b) else None.

  Definition quantified (rec : evaluator) connective (test : option bool -> option bool) f rho :=
    do (a, b) <- limits connective f;
    do first <- limit (rec a (push unknown rho) Num); do last <- limit (rec b (push unknown rho) Num);
    throughout (fun n => test (rec f rho (Fn Num Form) (at_integer n))) first
      (Z.to_nat (last - first + 1)).

  Definition calculate (rec : evaluator) : evaluator := fun t rho r =>
    match t with
    | Var (Def k) =>
        match get defs k with
        | Some d => known (sort_of d) (rec (body_of d) nothing (sort_of d)) r
        | None => unknown r
        end
    | Var v => rho v r
    | Lit q => known Num (Some (point q)) r
    | Truth b => known Form (Some b) r
    | Op1 (AllIn Num) f => known Form (quantified rec Implies (fun a => a) f rho) r
    | Op1 (Exists Num) f => known Form (negation (quantified rec And negation f rho)) r
    | Op1 o a => known (res1 o) (eval1 o (rec a rho (arg1 o))) r
    | Op2 o a b => known (res2 o) (eval2 o (rec a rho (arg2 o)) (fun _ => rec b rho (arg2 o))) r
    | Op3 Branch c a b =>
        known Num (choice (rec c rho Form) (fun _ => rec a rho Num) (fun _ => rec b rho Num)) r
    | Op3 Total a b f =>
        known Num (ranged plus 0 (rec a rho Num) (rec b rho Num) (rec f rho (Fn Num Num))) r
    | Op3 Product a b f =>
        known Num (ranged (times bits) 1 (rec a rho Num) (rec b rho Num) (rec f rho (Fn Num Num))) r
    | App s f a => rec f rho (Fn s r) (rec a rho s)
    | Lam b =>
        match r with
        | Fn s result => fun x => rec b (push (known s x) rho) result
        | other => unknown other
        end
    end.

  Fixpoint eval (depth : nat) (t : term) (rho : frame) (r : sort) : Known r :=
    match depth, find (fun given => equal (fst given) t) box with
    | _, Some given => known Num (Some (snd given)) r
    | S less, None => calculate (eval less) t rho r
    | O, None => unknown r
    end.

  Context (good : env -> Prop).
  Context (outer_ok : sound outer).
  Context (world_ok : world defs good).
  Context (box_ok : forall e t i, good e -> In (t, i) box -> inside i (num t e)).

  Lemma eval1_ok o a x : describes _ a x -> describes _ (eval1 o a) (mean1 o x).
  Proof.
    destruct o; cbn [eval1 mean1 arg1 res1 describes]; try easy; try apply negation_ok;
      (destruct a; [cbn [encloses]; intro | easy]); unfold ceil, hard;
      auto using opposite_ok, exponential_ok, logarithm_ok, root_ok, softplus_ok, size_ok,
        floors_ok, greatest_ok, whole_inside, step_ok, is_integer_ok.
  Qed.

  Lemma eval2_ok o a b x y :
    describes _ a x -> describes _ (b tt) y -> describes _ (eval2 o a b) (mean2 o x y).
  Proof.
    destruct o; cbn [eval2 mean2 arg2 res2 describes D] in *; unfold of_both.
    1-13: destruct a; [destruct (b tt); [cbn [encloses]; intros | easy] | easy].
    all: unfold Rminus, Rdiv, times; auto using plus_ok, opposite_ok, times_with_ok, any_power_ok,
      least_ok, greatest_ok, equals_ok, negation_ok, at_most_ok, conjunction_ok.
    1: eapply bind_ok; [apply reciprocal_ok; eauto | intros; now apply times_with_ok].
    1-2: eapply decides_iff; [apply negation_ok, at_most_ok; eassumption | lra].
    1: eapply decides_iff; [apply at_most_ok; eassumption | lra].
    all: destruct a as [[] |], (b tt) as [[] |]; cbn; tauto.
  Qed.

  Lemma limit_ok a x n : limit a = Some n -> encloses a x -> x = IZR n.
  Proof. destruct a; [apply whole_point_ok | easy]. Qed.

  Lemma ranged_ok o join empty a b f x y g :
    (forall i j u v, inside i u -> inside j v -> inside (o i j) (join u v)) ->
    encloses a x -> encloses b y -> describes (Fn Num Num) f g ->
    encloses (ranged o empty a b f) (over join (IZR empty) x y g).
  Proof.
    intros J A B F; unfold ranged, over.
    destruct (limit a) as [first |] eqn:L; [rewrite (limit_ok _ _ _ L A) | easy].
    destruct (limit b) as [last |] eqn:M; [rewrite (limit_ok _ _ _ M B) | easy].
    rewrite !Int_part_IZR; generalize (Z.to_nat (last - first + 1)); clear M; intro n; revert last.
    induction n; intro; [apply whole_inside |]; cbn [accumulate joined].
    eapply bind_ok; [apply IHn | intros].
    eapply bind_ok; [apply (F (at_integer last)), whole_inside | cbn; auto].
  Qed.

  Definition fits (rho : frame) (e : env) := forall v s, describes s (rho v s) (e v s).

  Definition correct (rec : evaluator) :=
    forall t rho e r, good e -> fits rho e -> describes r (rec t rho r) (den t e r).

  Lemma fits_push k x rho e :
    (forall s, describes s (k s) (x s)) -> fits rho e -> fits (push k rho) (push x e).
  Proof. intros ? F [[|] | | |] s; cbn; auto. Qed.

  Lemma fits_nothing e : fits nothing e.
  Proof. intros v s; apply unknown_ok. Qed.

  Lemma limits_ok o f a b : limits o f = Some (a, b) -> let x := Var (Bound 0) in exists body,
    f = Lam (Op2 o (Op2 And (Op1 Integer x) (Op2 And (Op2 AtMost a x) (Op2 AtMost x b))) body).
  Proof. unfold limits; repeat (look; try easy); intros [= <- <-]; eauto. Qed.

  (* P holds wherever the guard fails. *)
  Lemma quantified_ok rec o test f rho e (P : R -> Prop) :
    correct rec -> good e -> fits rho e ->
    (forall c x, decides c (den f e (Fn Num Form) x) -> decides (test c) (P x)) ->
    (forall g body x, f = Lam (Op2 o g body) -> ~ prop g (push (inj Num x) e) -> P x) ->
    decides (quantified rec o test f rho) (forall x, P x).
  Proof.
    intros C G F T O; unfold quantified.
    destruct limits as [[a b] |] eqn:E; [apply limits_ok in E as [body E] | easy].
    assert (L : forall t n x,
      limit (rec t (push unknown rho) Num) = Some n -> num t (push (inj Num x) e) = IZR n).
    { intros t n x H; apply (limit_ok _ _ _ H), (C _ _ _ Num); [now apply world_ok |].
      apply fits_push; auto using unknown_ok. }
    destruct (limit (rec a _ Num)) as [first |] eqn:A; [| easy].
    destruct (limit (rec b _ Num)) as [last |] eqn:B; [| easy].
    eapply decides_iff; [apply (throughout_ok _ (fun n => P (IZR n))) | split; auto].
    { intro; apply T, (C f rho e (Fn Num Form) G F), whole_inside. }
    intros all x; destruct (decide (P x)) as [| N]; [easy |]; apply (O _ _ _ E).
    meaning; rewrite (L _ _ _ A), (L _ _ _ B); cbn [push inj cast same].
    intros [[n ->] [?%le_IZR ?%le_IZR]]; apply N, all; lia.
  Qed.

  Lemma calculate_ok rec : correct rec -> correct (calculate rec).
  Proof.
    intros C t rho e r G F; pose proof (fun t r => C t rho e r G F) as H.
    destruct t; cbn [calculate den].
    - destruct v; try apply F; destruct get as [d |] eqn:E; [| apply unknown_ok].
      unfold known, cast; destruct same as [p |]; [destruct p | apply unknown_ok].
      rewrite (good_def _ _ world_ok e k d G E); apply C; auto using fits_nothing.
    - apply known_ok; rewrite real_Q2R; apply point_ok.
    - apply known_ok; destruct b; cbn; tauto.
    - destruct o; try (apply known_ok, eval1_ok, H); destruct s; try (apply known_ok, eval1_ok, H);
        apply known_ok; meaning.
      + apply (quantified_ok _ _ _ _ _ e); auto; intros g body x ->; meaning; tauto.
      + eapply decides_iff.
        * apply negation_ok, (quantified_ok _ _ _ _ _ e (fun x => ~ den t e (Fn Num Form) x));
            auto using negation_ok; intros g body x ->; meaning; tauto.
        * split; [apply Classical_Pred_Type.not_all_not_ex | intros [x X] N; exact (N x X)].
    - apply known_ok, eval2_ok; apply H.
    - destruct o; apply known_ok; meaning.
      + apply choice_ok; [apply (H _ Form) | apply (H _ Num) ..].
      + apply ranged_ok; [apply plus_ok | apply (H _ Num) | apply (H _ Num) | apply H].
      + apply ranged_ok; [intros; now apply times_with_ok | apply (H _ Num) | apply (H _ Num) | apply H].
    - apply (H t1 (Fn s r)), H.
    - destruct r; try apply unknown_ok; intros j x ?; apply C; [now apply world_ok |].
      apply fits_push; auto using known_ok.
  Qed.

  Lemma eval_ok depth : correct (eval depth).
  Proof.
    assert (B : forall t e r given, good e -> find (fun given => equal (fst given) t) box = Some given
      -> describes r (known Num (Some (snd given)) r) (den t e r)).
    { intros t e r [u i] G [I <-%equal_eq]%find_some.
      destruct r; try apply unknown_ok; now apply box_ok. }
    induction depth; intros t rho e r G F; cbn [eval]; destruct find eqn:E; auto using unknown_ok.
    now apply calculate_ok.
  Qed.
End Evaluator.
